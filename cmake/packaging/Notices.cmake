# The licences of what a package has inside it, as Debian's packages of those libraries state them.
set(notices fmt=libfmt-dev cxxopts=libcxxopts-dev nlohmann-json=nlohmann-json3-dev
  xxhash=libxxhash-dev zstd=libzstd-dev libuv=libuv1-dev sqlite=libsqlite3-dev)
set(texts)
if(MINGW)
  list(APPEND notices mingw-w64=mingw-w64-common gcc-runtime=gcc-mingw-w64-base)
  set(texts GPL-3)
elseif(MISERE_STATIC)
  execute_process(COMMAND g++ -dumpversion OUTPUT_VARIABLE gcc OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND notices gcc-runtime=gcc-${gcc}-base libedit=libedit-dev ncurses=libtinfo6
    libbsd=libbsd-dev libmd=libmd-dev)
  set(texts GPL-3)
endif()

foreach(notice IN LISTS notices)
  string(REGEX MATCH "(.*)=(.*)" _ ${notice})
  install(FILES /usr/share/doc/${CMAKE_MATCH_2}/copyright DESTINATION ${documents}/licences
    RENAME ${CMAKE_MATCH_1}.txt)
endforeach()
foreach(text IN LISTS texts)
  install(FILES /usr/share/common-licenses/${text} DESTINATION ${documents}/licences
    RENAME ${text}.txt)
endforeach()
