#include <atomic>
#include <csignal>

#include "engine/platform/child_process.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/text_file.hpp"
#include "engine/platform/thread.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Strings lines_of(std::string_view content, TextFile::Encoding encoding = {}) {
  const TemporaryFile stored(content);
  TextFile file = *TextFile::open(stored.path(), encoding);
  Strings lines;
  for (std::string line; file.read_line(line);) lines.push_back(line);
  if (!file.status()) lines.push_back(file.status().error().message());
  return lines;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(TextFile, ReadsEveryEncodingAndLineEndAlike) {
  for (const std::string& content :
       {std::string("erős\n\nnyúl\n"),
        std::string("\xef\xbb\xbf"
                    "erős\r\n\r\nnyúl"),
        std::string("erős\r\rnyúl\r"), utf16(u"\ufefferős\r\n\r\nnyúl\r\n", false),
        utf16(u"\ufefferős\n\nnyúl", true)}) {
    EXPECT_THAT(lines_of(content), ElementsAre("erős", "", "nyúl"));
  }
}

TEST(TextFile, CharactersAndLineEndsMayStraddleBlocks) {
  const std::string line(65'535, 'x');
  EXPECT_THAT(lines_of(line + "\r\ny"), ElementsAre(line, "y"));
  EXPECT_THAT(lines_of(utf16(std::u16string(32'767, u'x') + u"\U0001F407", false), "UTF-16LE"),
              ElementsAre(std::string(32'767, 'x') + "\U0001F407"));
}

TEST(TextFile, NamesWhatItCannotRead) {
  EXPECT_THAT(error_of(TextFile::open("/no/such")),
              AllOf(HasSubstr("/no/such"), HasSubstr("No such")));
  EXPECT_THAT(lines_of("a\n" + std::string(TextFile::kLongestLine + 1, 'x')),
              ElementsAre("a", HasSubstr("line 2: longer than the limit")));
  EXPECT_THAT(lines_of("\x1f\x8b\x08"), ElementsAre(HasSubstr("compressed with gzip")));
  EXPECT_THAT(lines_of(utf16(u"erős", false)), ElementsAre(HasSubstr("--encoding UTF-16LE")));
  EXPECT_THAT(lines_of("a\n\xf5\nb", "UTF-8"),
              ElementsAre("a", HasSubstr("line 2: the text is not UTF-8")));
  EXPECT_THAT(lines_of("a\n\xf5\nb"),
              ElementsAre("a", HasSubstr("line 2: the text is not UTF-8; try --encoding")));
  EXPECT_THAT(lines_of("a\n\xf5\nb", "windows-1250"), ElementsAre("a", "ő", "b"));
  EXPECT_THAT(lines_of({"\0\0\x12\x34\0", 5}),
              ElementsAre(EndsWith("is not text, but a binary file")));
}

TEST(Paths, LoseThePrefixOfALongPathOnADriveAndOnAShare) {
  EXPECT_EQ(without_long_path_prefix(R"(\\?\C:\a.pgn)"), R"(C:\a.pgn)");
  EXPECT_EQ(without_long_path_prefix(R"(\\?\UNC\pc\games\a.pgn)"), R"(\\pc\games\a.pgn)");
  EXPECT_EQ(without_long_path_prefix(R"(\\pc\games\a.pgn)"), R"(\\pc\games\a.pgn)");
}

TEST(AvailableMemory, IsTheLeastUnderTheProcessesOwnCgroupAndThoseAboveIt) {
  const TemporaryDirectory root;
  const auto put = [&root](const std::string& file, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(root.path_of(file)).parent_path());
    ASSERT_TRUE(replace_file(root.path_of(file), text));
  };
  put("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 8 kB\n");
  EXPECT_EQ(system::available_memory(root.path()), 8192);
  put("proc/self/cgroup", "0::/job/step\n");
  put("sys/fs/cgroup/job/step/memory.max", "max\n");
  put("sys/fs/cgroup/job/memory.max", "5000\n");
  put("sys/fs/cgroup/job/memory.current", "4000\n");
  put("sys/fs/cgroup/job/memory.stat", "anon 3700\ninactive_file 200\nactive_file 100\n");
  EXPECT_EQ(system::available_memory(root.path()), 1300);
  put("proc/self/cgroup", "5:cpu:/\n4:memory:/old\n");
  put("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "700\n");
  put("sys/fs/cgroup/memory/old/memory.usage_in_bytes", "100\n");
  EXPECT_EQ(system::available_memory(root.path()), 600);
}

TEST(LargeMemory, IsZeroedOrRefused) {
  const LargeMemory memory = *LargeMemory::allocate(1);
  const std::span<char> bytes = memory.as<char>();
  EXPECT_EQ(std::count(bytes.begin(), bytes.end(), 0), 1 << 20);
  EXPECT_THAT(error_of(LargeMemory::allocate(std::size_t{1} << 31)),
              HasSubstr("not enough memory"));
}

TEST(LargeMemory, SeveralThreadsClearAllOfIt) {
  LargeMemory memory = *LargeMemory::allocate(65);
  const std::span<char> bytes = memory.as<char>();
  std::memset(bytes.data(), 1, bytes.size());
  memory.clear(4);
  EXPECT_EQ(std::memchr(bytes.data(), 1, bytes.size()), nullptr);
}

TEST(Threads, EachIndexRunsOnce) {
  std::atomic<int> seen = 0;
  run_in_parallel(5, [&seen](int index) { seen += 1 << (4 * index); });
  EXPECT_EQ(seen, 0x11111);
}

TEST(Threads, ATaskThreadIsKeptAndRunsItsTasksInOrder) {
  TaskThread thread;
  std::vector<int> counts;
  for (int task = 0; task < 3; ++task) {
    ASSERT_TRUE(thread.submit([&counts] {
      thread_local int count = 0;
      counts.push_back(++count);
    }));
    if (task != 1) thread.wait();
  }
  EXPECT_THAT(counts, ElementsAre(1, 2, 3));
}

TEST(Cpu, AnUnknownPathChangesNothing) {
  const CpuPath before = active_cpu_path();
  EXPECT_THAT(error_of(select_cpu_path("quantum")), HasSubstr("choose from portable"));
  EXPECT_EQ(active_cpu_path(), before);
}

TEST(ChildProcess, PassesArgumentsAsTextAndReportsTheStatus) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(60);
  const auto child = *ChildProcess::start({{"sh", "-c", "echo \"$0\"; exit 3", "$(id); x"}});
  std::string line;
  EXPECT_EQ(child->read_line(line, deadline), ChildProcess::Read::kLine);
  EXPECT_EQ(line, "$(id); x");
  EXPECT_EQ(child->read_line(line, deadline), ChildProcess::Read::kClosed);
  EXPECT_EQ(child->wait(deadline), 3);
}

TEST(ChildProcess, ASilentChildTimesOutAndIsKilled) {
  auto child = *ChildProcess::start({{"sleep", "1000"}});
  std::string line;
  EXPECT_EQ(child->read_line(line, Clock::now() + Milliseconds(20)), ChildProcess::Read::kTimeout);
  const int id = child->id();
  child.reset();
  EXPECT_NE(kill(id, 0), 0);
}

TEST(ChildProcess, AChildThatDoesNotReadFailsAWriteAndASignalIsReported) {
  const auto child = *ChildProcess::start({{"sleep", "1000"}});
  EXPECT_FALSE(child->write(std::string(1 << 20, 'x'), Clock::now() + Milliseconds(20)));
  kill(child->id(), SIGTERM);
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(60);
  EXPECT_EQ(child->wait(deadline), 128 + SIGTERM);
  EXPECT_FALSE(child->write("more", deadline));
}

TEST(ChildProcess, AMissingProgramIsAnError) {
  EXPECT_THAT(error_of(ChildProcess::start({{"/no/such"}})), HasSubstr("can't start '/no/such'"));
}

}  // namespace
}  // namespace misere::test
