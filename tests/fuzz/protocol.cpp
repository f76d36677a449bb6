#include <vector>

#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace misere {
namespace {

// Gigabytes and hundreds of threads are legal, but would only starve the fuzzer.
bool asks_for_resources(std::string_view line) {
  const std::string text = to_lower(join(split_words(line), ""));
  const auto has = [&text](const char* word) { return text.find(word) != std::string::npos; };
  return has("hash") || has("threads") || has("memory") || has("cores");
}

}  // namespace

// The first line chooses the protocol, as it does in the engine. Each search is stopped at once.
void fuzz(std::string_view input) {
  const std::unique_ptr<Session> session = *Session::create({.hash_megabytes = 1});
  std::vector<SearchEvent> events;
  const auto listener = [&events](SearchEvent event) { events.push_back(std::move(event)); };
  const auto dialect = (input.starts_with("xboard") ? make_xboard : make_uci)(*session, listener);
  for (const std::string_view line : split(input, '\n')) {
    if (trim(line).empty() || asks_for_resources(line) || !dialect->timing(Command(line))) continue;
    if (const Status status = dialect->run(Command(line)); !status)
      dialect->report_error(line, status.error());
    for (session->stop(); !events.empty(); session->stop()) {
      for (const SearchEvent& event : std::exchange(events, {})) dialect->on_search_event(event);
    }
    require(dialect->activity() == Dialect::Activity::kIdle);
  }
}

}  // namespace misere
