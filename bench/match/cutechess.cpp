#include "bench/match/cutechess.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "bench/match/fields.hpp"

namespace misere::match {
namespace {

bool starts_a_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

class CutechessCommand {
 public:
  Status add(std::string_view flag, Words values) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kPlainFlags = {
        {{"-variant", "variant"},
         {"-rounds", "rounds"},
         {"-games", "games"},
         {"-concurrency", "concurrency"},
         {"-tournament", "tournament"},
         {"-maxmoves", "maxmoves"},
         {"-ratinginterval", "ratinginterval"},
         {"-srand", "srand"},
         {"-event", "event"},
         {"-site", "site"},
         {"-tb", "tb"},
         {"-epdout", "epdout"},
         {"-wait", "wait"},
         {"-repeat", "repeat"}}};
    const auto plain = std::find_if(kPlainFlags.begin(), kPlainFlags.end(),
                                    [flag](const auto& names) { return names.first == flag; });
    if (flag == "-repeat" && values.empty()) return put("repeat", "2");
    if (plain != kPlainFlags.end())
      return values.size() == 1 ? put(plain->second, values[0])
                                : Error{fmt::format("{} takes one value", flag)};
    if (flag == "-draw" || flag == "-resign") return put(flag.substr(1), join(values, ","));
    if (flag == "-openings") return add_openings(values);
    if (flag == "-sprt") return add_sprt(values);
    if (flag == "-pgnout") return add_pgn(values);
    if (flag == "-debug") return add_debug(values);
    if (flag == "-engine") {
      engines_.push_back(values);
    } else if (flag == "-each") {
      each_.insert(each_.end(), values.begin(), values.end());
    } else if (flag == "-recover" && values.empty()) {
      recovers_ = true;
    } else if (flag == "-noswap" && values.empty()) {
      words_.emplace_back("--noswap");
    } else if (flag.starts_with("--")) {
      words_.emplace_back(flag);
      words_.insert(words_.end(), values.begin(), values.end());
    } else {
      return Error{fmt::format(
          "the flag {} is not among those of cutechess-cli that are supported; try --help",
          quote(flag))};
    }
    return {};
  }

  std::vector<std::string> words() && {
    // There -each overrides an engine's own settings.
    for (const Words settings : engines_) {
      words_.emplace_back("--engine=proto=uci");
      for (const Words list : {settings, Words(each_)}) {
        for (const std::string_view setting : list) {
          const bool lacks_value =
              setting.starts_with("option.") && setting.find('=') == std::string_view::npos;
          words_.push_back(fmt::format("--with={}{}", setting, lacks_value ? "=" : ""));
        }
      }
    }
    if (!recovers_) words_.emplace_back("--no-recover");
    return std::move(words_);
  }

 private:
  Status put(std::string_view flag, std::string_view value) {
    words_.push_back(fmt::format("--{}={}", flag, value));
    return {};
  }

  Status add_openings(Words values) {
    const Result<Fields> fields = fields_of(
        "-openings", values, "file format=pgn order=sequential plies=1000 start=1 policy=default");
    if (!fields) return fields.error();
    // The file itself tells which it is.
    if (const std::string& format = fields->at("format"); format != "epd" && format != "pgn")
      return Error{"the format of -openings must be epd or pgn, not " + quote(format)};
    // The usual one is left out, since a match knows its games by its flags.
    if (fields->at("policy") != "default") words_.push_back("--policy=" + fields->at("policy"));
    for (const char* key : {"order", "plies", "start"})
      words_.push_back(fmt::format("--{}={}", key, fields->at(key)));
    return put("openings", fields->at("file"));
  }

  Status add_debug(Words values) {
    if (!values.empty() && join(values) != "all")
      return Error{"-debug takes nothing, or the word all"};
    if (!values.empty()) each_.emplace_back("debug");
    words_.emplace_back("--debug");
    return {};
  }

  Status add_sprt(Words values) {
    const Result<Fields> fields = fields_of("-sprt", values, "elo0 elo1 alpha beta");
    if (!fields) return fields.error();
    return put("sprt", join(std::array{fields->at("elo0"), fields->at("elo1"), fields->at("alpha"),
                                       fields->at("beta")},
                            ","));
  }

  // An unfinished game is never written, which is what "fi" asks for. The words with = are
  // fastchess's.
  Status add_pgn(Words values) {
    constexpr std::string_view kFile = "file=";
    constexpr std::array<std::string_view, 4> kAsUsual = {"fi", "min=false", "append=true",
                                                          "notation=san"};
    const auto names_file = [kFile](std::string_view word) { return word.starts_with(kFile); };
    if (values.empty()) return Error{"-pgnout needs a file"};
    const auto keyed = std::find_if(values.begin(), values.end(), names_file);
    const auto file = keyed == values.end() ? values.begin() : keyed;
    for (auto word = values.begin(); word != values.end(); ++word) {
      if (word == file || std::count(kAsUsual.begin(), kAsUsual.end(), *word) > 0) continue;
      if (*word != "min" && *word != "min=true")
        return Error{"-pgnout takes a file, min and fi, not " + quote(*word)};
      words_.emplace_back("--no-scores");
    }
    return put("pgn", file->substr(file == keyed ? kFile.size() : 0));
  }

  std::vector<std::string> words_ = {"--cutechess"};
  std::vector<Words> engines_;
  std::vector<std::string_view> each_;
  bool recovers_ = false;
};

}  // namespace

bool is_cutechess_command(Words words) {
  return std::count(words.begin(), words.end(), "-engine") > 0;
}

Result<std::vector<std::string>> from_cutechess_command(Words words) {
  if (!starts_a_flag(words.front())) return Error{"unexpected argument " + quote(words.front())};
  CutechessCommand command;
  for (auto flag = words.begin(); flag != words.end();) {
    const auto next = std::find_if(flag + 1, words.end(), starts_a_flag);
    if (const Status added = command.add(*flag, Words(flag + 1, next)); !added)
      return added.error();
    flag = next;
  }
  return std::move(command).words();
}

// The recurrence of MT19937, but with the lowest bit of a word added where that takes the highest.
// So std::mt19937 gives other numbers.
std::vector<std::uint32_t> cutechess_random_numbers(std::uint32_t seed, std::size_t count) {
  using Standard = std::mt19937;
  std::vector<std::uint32_t> words = {seed};
  for (std::uint32_t at = 1; at < Standard::state_size; ++at)
    words.push_back(static_cast<std::uint32_t>(
        Standard::initialization_multiplier * (words.back() ^ words.back() >> 30) + at));
  std::vector<std::uint32_t> numbers;
  for (std::size_t at = 0; at < count; ++at) {
    const std::uint32_t joined = words[at] % 2 + words[at + 1] % (1U << Standard::mask_bits);
    std::uint64_t word =
        words[at + Standard::shift_size] ^ (joined / 2) ^ (joined % 2 * Standard::xor_mask);
    words.push_back(static_cast<std::uint32_t>(word));
    word ^= word >> Standard::tempering_u;
    word ^= word << Standard::tempering_s & Standard::tempering_b;
    word ^= word << Standard::tempering_t & Standard::tempering_c;
    numbers.push_back(static_cast<std::uint32_t>(word ^ word >> Standard::tempering_l));
  }
  return numbers;
}

}  // namespace misere::match
