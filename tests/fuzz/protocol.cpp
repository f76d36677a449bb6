
#include "protocol/protocol.hpp"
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
  const auto protocol = (input.starts_with("xboard") ? make_xboard : make_uci)(
      *session, [](std::string_view /*lines*/) {});
  for (const std::string_view line : split(input, '\n')) {
    if (trim(line).empty() || asks_for_resources(line) || !protocol->timing(Command(line)))
      continue;
    if (const Status status = protocol->run(Command(line)); !status)
      protocol->report_error(line, status.error());
    session->stop();
    for (; const auto event = session->events()->take_output(); session->stop())
      protocol->on_search_event(std::get<SearchEvent>(*event));
    require(protocol->activity() == Protocol::Activity::kIdle);
  }
}

}  // namespace misere
