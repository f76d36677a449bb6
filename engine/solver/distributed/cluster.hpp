#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace misere::solver {

// The machines that solve one position together. The first coordinates, and the others answer it.
class Cluster {
 public:
  using Answerer = std::function<std::string(std::string_view request)>;

  virtual ~Cluster() = default;

  virtual int size() const = 0;
  virtual bool is_coordinator() const = 0;
  // Waits for the answer. Each of the coordinator's threads may ask its own machine, from 1 up.
  virtual std::string ask(int machine, std::string_view request) = 0;
  // Answers the coordinator until that has finished.
  virtual void serve(const Answerer& answer) = 0;
};

}  // namespace misere::solver
