#pragma once

#include <array>

#include "engine/core/board.hpp"
#include "engine/core/cpu_path.hpp"
#include "engine/nnue/inputs.hpp"

namespace misere {
inline namespace MISERE_PATH {

class InputList {
 public:
  // A crowded board may have more inputs. The last are left out, in training and play alike.
  static constexpr int kCapacity = 255;

  [[gnu::always_inline]] void operator()(int input) { add_if(true, input); }
  // Without a branch, which would often be mispredicted.
  [[gnu::always_inline]] void add_if(bool is_on, int input) {
    assert(input >= 0 && input < inputs::kCount);
    inputs_[size_] = static_cast<std::uint16_t>(input);
    size_ += static_cast<std::size_t>(is_on) & static_cast<std::size_t>(size_ < kCapacity);
  }

  int size() const { return static_cast<int>(size_); }

  const std::uint16_t* begin() const { return inputs_.data(); }
  const std::uint16_t* end() const { return inputs_.data() + size_; }

 private:
  std::array<std::uint16_t, kCapacity + 1> inputs_;
  std::size_t size_ = 0;
};

// The inputs of the men that stand on some squares.
[[gnu::always_inline]] inline void add_men(InputList& add, const Board& board, Color mover,
                                           Bitboard squares) {
  for (const Square square : SquaresOf(board.occupied() & squares)) {
    add(inputs::kMan(contains(board.men(~mover), square), inputs::kind(board.type_at(square)),
                     relative_square(mover, square)));
  }
}

}  // namespace MISERE_PATH
}  // namespace misere
