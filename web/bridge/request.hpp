#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/messages/language.hpp"

namespace misere::page {

using Json = nlohmann::json;
using Answer = Result<Json>;

inline constexpr std::size_t kMostPlies = 5000;

// A JSON object whose missing or mistyped fields read as empty. Nothing may throw, because catching
// would slow all of the WebAssembly down.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  Fields operator[](const char* key) const { return Fields(at(key)); }
  std::string text(const char* key) const;
  int number(const char* key, int least, int most, int otherwise) const;
  std::vector<std::string> texts(const char* key) const;
  std::vector<int> numbers(const char* key, int least, int most) const;
  std::vector<Fields> objects(const char* key) const;
  std::vector<std::pair<std::string, std::string>> pairs(const char* key) const;

 private:
  const Json& at(const char* key) const;

  const Json& object_;
};

// Each request holds the whole game, so a worker can be ended at any time and nothing is lost.
struct Request : Fields {
  explicit Request(const Json& object);
  // The same, about another game.
  Request(const Request& request, const Fields& other)
      : Fields(request), language(request.language), game(other) {}

  Language language;
  Fields game;  // its name, switches, start and moves
};

void tell(const char* kind, Json content);

}  // namespace misere::page
