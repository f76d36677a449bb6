#pragma once

#include <cstddef>

// Where C++ and JavaScript meet. All text is JSON in UTF-8.
extern "C" {

// Answers one request of that size through misere_tell: any number of {"progress": …}, and then
// {"answer": …} or {"error": "…"}.
void misere_ask(std::size_t size);

// These are in host.js.
void misere_copy_request(char* request);
// The bytes of the request's `file`, whose size it gives as `fileSize`.
void misere_copy_file(char* bytes);
void misere_tell(const char* reply, std::size_t size);
// Gives the size of a zstd frame's content, or -1, and copies the content if there is room for it.
std::ptrdiff_t misere_unpack(const char* frame, std::size_t size, char* content, std::size_t room);
}
