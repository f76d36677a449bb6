#include <ios>

#include "protocol/engine_loop.hpp"

namespace misere {

Status start_reading(std::streambuf& input, const std::shared_ptr<EventQueue>& events) {
  Result<Thread> reader = Thread::start([&input, events] {
    Input line;
    try {
      for (int symbol = input.sbumpc(); symbol != EOF; symbol = input.sbumpc()) {
        if (symbol == '\n' || symbol == '\r') {
          events->post(std::exchange(line, {}));
        } else if (line.text.size() < kLongestCommand) {
          line.text += static_cast<char>(symbol);
        } else {
          line.kind = Input::Kind::kOverlongLine;
        }
      }
      events->post(std::move(line));
    } catch (const std::ios_base::failure&) {
      // Input that can't be read has ended.
    }
    events->post(Input{Input::Kind::kEnd});
  });
  if (!reader) return reader.error();
  reader->detach();
  return {};
}

}  // namespace misere
