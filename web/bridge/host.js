// The functions that host.hpp imports. The worker supplies `request`, `file`, `tell` and `unpack`.
mergeInto(LibraryManager.library, {
  misere_copy_request: function(request) {
    HEAPU8.set(Module.request, request);
  },
  misere_copy_file: function(bytes) {
    HEAPU8.set(Module.file, bytes);
  },
  misere_tell: function(reply, size) {
    Module.tell(HEAPU8.slice(reply, reply + size));
  },
  misere_unpack: function(frame, size, content, room) {
    const bytes = Module.unpack(HEAPU8.subarray(frame, frame + size));
    if (!bytes) return -1;
    if (bytes.length <= room) HEAPU8.set(bytes, content);
    return bytes.length;
  },
});
