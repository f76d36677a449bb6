#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "commands/solve/solve.hpp"

namespace misere {
namespace {

// MPI ends every rank at an error, or when one is lost. The checkpoint is the way back.
class MpiCluster final : public solver::Cluster {
 public:
  MpiCluster() {
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  }

  int size() const override { return size_; }
  bool is_coordinator() const override { return rank_ == 0; }

  std::string ask(int machine, std::string_view request) override {
    send(machine, request);
    return receive(machine);
  }

  void serve(const Answerer& answer) override {
    for (std::string request = receive(0); !request.empty(); request = receive(0))
      send(0, answer(request));
  }

  // An empty request ends a machine's service.
  void dismiss() {
    for (int machine = 1; machine < size_; ++machine) send(machine, {});
  }

 private:
  // MPI counts in an int. A part that isn't full is a message's last.
  static constexpr std::size_t kLargestPart = 1 << 26;

  // MPI's own waiting would spin, on a core that a worker needs.
  template <class IsDone>
  void wait_until(IsDone is_done) {
    constexpr std::chrono::microseconds kLongestNap(1000);
    for (std::chrono::microseconds waited(0);;) {
      if (const std::lock_guard lock(mutex_); is_done()) return;
      const auto nap = std::clamp(waited / 16, std::chrono::microseconds(20), kLongestNap);
      std::this_thread::sleep_for(nap);
      waited += nap;
    }
  }

  void send(int machine, std::string_view bytes) {
    for (bool is_full = true; is_full;) {
      const std::string_view part = bytes.substr(0, kLargestPart);
      MPI_Request request = MPI_REQUEST_NULL;
      std::unique_lock lock(mutex_);
      MPI_Isend(part.data(), static_cast<int>(part.size()), MPI_CHAR, machine, 0, MPI_COMM_WORLD,
                &request);
      lock.unlock();
      wait_until([&] {
        int is_sent = 0;
        MPI_Request_get_status(request, &is_sent, MPI_STATUS_IGNORE);
        return is_sent != 0;
      });
      lock.lock();
      MPI_Wait(&request, MPI_STATUS_IGNORE);
      bytes.remove_prefix(part.size());
      is_full = part.size() == kLargestPart;
    }
  }

  std::string receive(int machine) {
    std::string bytes;
    wait_until([&] {
      int has_come = 0;
      MPI_Status status;
      MPI_Iprobe(machine, 0, MPI_COMM_WORLD, &has_come, &status);
      if (has_come == 0) return false;
      int size = 0;
      MPI_Get_count(&status, MPI_CHAR, &size);
      const std::size_t start = bytes.size();
      bytes.resize(start + static_cast<std::size_t>(size));
      MPI_Recv(bytes.data() + start, size, MPI_CHAR, machine, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      return static_cast<std::size_t>(size) < kLargestPart;
    });
    return bytes;
  }

  int size_ = 0;
  int rank_ = 0;
  std::mutex mutex_;  // one thread at a time calls MPI
};

int run_rank(Words words) {
  int threading = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
  if (threading < MPI_THREAD_SERIALIZED) {
    print_error("this MPI library can't be used from threads");
    MPI_Abort(MPI_COMM_WORLD, kBadUsage);
  }
  MpiCluster cluster;
  const int status = solve_on(cluster.size() > 1 ? &cluster : nullptr, words);
  // The coordinator would wait for ever for a machine that couldn't start.
  if (!cluster.is_coordinator() && status != kDone) MPI_Abort(MPI_COMM_WORLD, status);
  if (cluster.is_coordinator()) cluster.dismiss();
  MPI_Finalize();
  return status;
}

}  // namespace
}  // namespace misere

int main(int argc, char** argv) {
  return misere::run_rank(std::vector<std::string_view>(argv + 1, argv + argc));
}
