#include "web/bridge/request.hpp"

#include <algorithm>

#include "web/bridge/host.hpp"

namespace misere::page {
namespace {

std::string as_text(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

int as_number(const Json& value, int least, int most, int otherwise) {
  return value.is_number() ? static_cast<int>(std::clamp<double>(value.get<double>(), least, most))
                           : otherwise;
}

}  // namespace

const Json& Fields::at(const char* key) const {
  static const Json nothing;
  const auto found = object_.find(key);
  return found != object_.end() ? *found : nothing;
}

std::string Fields::text(const char* key) const { return as_text(at(key)); }

int Fields::number(const char* key, int least, int most, int otherwise) const {
  return as_number(at(key), least, most, otherwise);
}

std::vector<std::string> Fields::texts(const char* key) const {
  std::vector<std::string> found;
  for (const Json& each : at(key)) found.push_back(as_text(each));
  return found;
}

std::vector<int> Fields::numbers(const char* key, int least, int most) const {
  std::vector<int> found;
  for (const Json& each : at(key)) found.push_back(as_number(each, least, most, least));
  return found;
}

std::vector<Fields> Fields::objects(const char* key) const {
  std::vector<Fields> found;
  for (const Json& each : at(key)) found.emplace_back(each);
  return found;
}

std::vector<std::pair<std::string, std::string>> Fields::pairs(const char* key) const {
  std::vector<std::pair<std::string, std::string>> found;
  for (const auto& each : at(key).items()) found.emplace_back(each.key(), as_text(each.value()));
  return found;
}

Request::Request(const Json& object)
    : Fields(object),
      language(language_of(text("language")).value_or(Language::kEnglish)),
      game((*this)["game"]) {}

void tell(const char* kind, Json content) {
  Json reply;
  reply[kind] = std::move(content);
  const std::string text = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
  misere_tell(text.data(), text.size());
}

}  // namespace misere::page
