#include "perft/suite.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/perft/perft.hpp"
#include "engine/pgn/position.hpp"

namespace misere {
namespace {

class SuiteReader {
 public:
  explicit SuiteReader(Rules rules) : rules_(rules) {}

  Status read(std::string_view line, std::size_t number) {
    line = trim(line);
    if (pgn::is_blank_or_comment(line)) return {};
    const std::vector<std::string_view> words = split_words(line);
    const std::string keyword = to_lower(words[0]);
    const std::string_view rest = trim(line.substr(keyword.size()));
    if (keyword == "perft") {
      if (cases_.empty() || !id_.empty()) return Error{"a perft line needs an epd line before it"};
      if (words.size() != 3) return Error{"expected 'perft DEPTH COUNT', not " + quote(line)};
      return add_count(words[1], words[2]);
    }
    if (keyword == "id") {
      id_ = printable(rest);
      return {};
    }
    const bool is_title = cases_.empty() && id_.empty() && pgn::is_title(line);
    return is_title ? Status() : add_position(line, number);
  }

  Result<std::vector<SuiteCase>> finish(bool needs_counts) {
    if (cases_.empty()) return Error{"it holds no positions"};
    for (const SuiteCase& each : cases_) {
      if (needs_counts && each.counts.empty()) return Error{each.name + " has no counts"};
    }
    return std::move(cases_);
  }

 private:
  Status add_position(std::string_view text, std::size_t number) {
    const Result<pgn::WrittenPosition> read = pgn::read_position(text, rules_);
    if (!read) return read.error();
    cases_.push_back(
        {id_.empty() ? fmt::format("line {}", number) : std::exchange(id_, {}), read->game, {}});
    for (const auto& [opcode, operands] : read->operations) {
      if (opcode == "id") cases_.back().name = printable(join(operands));
      const bool is_count =
          to_lower(opcode).starts_with('d') && (opcode.size() == 1 || opcode[1] <= '9');
      if (!is_count) continue;
      if (Status added = add_count(opcode.substr(1), join(operands)); !added) return added;
    }
    return {};
  }

  Status add_count(std::string_view depth, std::string_view leaves) {
    SuiteCase::Count count{};
    Status read = assign(count.depth, parse_integer("the depth", depth, 0, kDeepestPerft));
    if (read) read = assign(count.leaves, parse_unsigned("the count", leaves));
    if (read) cases_.back().counts.push_back(count);
    return read;
  }

  Rules rules_;
  std::string id_;
  std::vector<SuiteCase> cases_;
};

}  // namespace

Result<std::vector<SuiteCase>> read_suite(TextFile& file, Rules rules, bool needs_counts) {
  const std::string name = printable(file.name());
  SuiteReader reader(rules);
  for (std::string line; file.read_line(line);) {
    if (const Status read = reader.read(line, file.line_number()); !read) {
      return Error{
          fmt::format("{}, line {}: {}", name, file.line_number(), read.error().message())};
    }
  }
  if (!file.status()) return file.status().error();
  Result<std::vector<SuiteCase>> cases = reader.finish(needs_counts);
  if (!cases) return Error{fmt::format("{}: {}", name, cases.error().message())};
  return cases;
}

}  // namespace misere
