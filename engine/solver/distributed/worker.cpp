#include "engine/solver/distributed/worker.hpp"

#include <mutex>
#include <unordered_set>

#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/solver/distributed/checkpoint.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/record.hpp"

namespace misere::solver {

std::uint64_t fingerprint(const GameRecord& game) {
  std::string bytes;
  put_game(bytes, game);
  put_all(bytes, game.recent_keys());
  return checksum(seal({"MISERE-W", "a request", 2}, game.rules(), bytes));
}

void Request::put_into(std::string& bytes) const {
  put_text(bytes, to_fen(task.goal.position.to_setup()));
  put(bytes, static_cast<std::uint8_t>(kind));
  put(bytes, static_cast<std::uint8_t>(task.goal.attacker));
  put(bytes, static_cast<std::uint8_t>(task.goal.plies_left));
  put(bytes, task.threshold.proof);
  put(bytes, task.threshold.disproof);
  put_varint(bytes, task.path.size());
  put_all(bytes, task.path);
  put(bytes, expansions);
  put(bytes, std::int64_t{time ? std::max<std::int64_t>(time->count(), 0) : -1});
  put(bytes, round);
  put(bytes, least_shared_work);
  put_text(bytes, entries);
  put_steering(bytes, steering);
}

Result<Request> Request::from(ByteReader& bytes, Rules rules) {
  const Result<GameRecord> game = game_from_fen(bytes.get_text(), rules);
  if (!game) return game.error();
  const Kind kind = bytes.get<std::uint8_t>() == 0 ? Kind::kSearch : Kind::kProve;
  const Goal goal{game->losing(), bytes.get<std::uint8_t>() == kWhite ? kWhite : kBlack,
                  bytes.get<std::uint8_t>()};
  Request request{kind, {goal, {bytes.get<float>(), bytes.get<float>()}}};
  request.task.path.resize(std::min<std::uint64_t>(bytes.get_varint(), bytes.rest().size()));
  bytes.get_all(request.task.path);
  request.expansions = bytes.get<std::uint64_t>();
  if (const auto time = bytes.get<std::int64_t>(); time >= 0) request.time = Milliseconds(time);
  request.round = bytes.get<std::uint32_t>();
  request.least_shared_work = bytes.get<float>();
  request.entries = bytes.get_text();
  if (const Status read = assign(request.steering, get_steering(bytes, rules)); !read)
    return read.error();
  return request;
}

std::string Worker::answer(std::string_view bytes) {
  const Result<std::string> content = try_to_answer(ByteReader(bytes));
  std::string reply;
  put_text(reply, content ? "" : content.error().message());
  return content ? reply + *content : reply;
}

Result<std::string> Worker::try_to_answer(ByteReader bytes) {
  // Its own game gives a worker the rules and the repetitions, and its own release the keys.
  if (bytes.get<std::uint64_t>() != fingerprint(game_))
    return Error{"it was started with another position or other rules, or is another release"};
  const Result<Request> request = Request::from(bytes, game_.rules());
  if (!request) return request.error();
  if (std::exchange(round_, request->round) != round_) {
    pool_->table().forget_repetitions();
    builder_.reset();
  }
  pool_->steer(Steering(request->steering));
  pool_->expect(most_nodes_in(bytes.rest().size()) +
                request->entries.size() / ProofNumberTable::kBytesOfAnEntry);
  const auto take = [this](const SavedNode& node) { merge(pool_->table(), node); };
  if (!pool_->table().merge_entries(request->entries) ||
      !get_subtrees(bytes, {&request->task.goal, 1}, take) || !bytes.fits())
    return Error{"a request is malformed"};
  if (request->kind == Request::Kind::kProve) return prove(request->task.goal);
  return search(*request);
}

std::string Worker::search(const Request& request) {
  const auto deadline = Deadline::after(request.time);
  const std::uint64_t nodes_before = pool_->nodes();
  std::mutex mutex;
  std::unordered_set<Key> worked;
  const auto note = [&](const Goal& goal, float /*work_before*/, float work) {
    if (work < request.least_shared_work) return;
    const std::lock_guard lock(mutex);
    worked.insert(goal.key());
  };
  const NodeValue value = pool_->run(
      request.task, {.expansions = request.expansions, .deadline = deadline, .observe = note});
  std::string entries;
  for (const Key key : worked) pool_->table().put_entry(entries, key);
  std::string reply;
  put(reply, pool_->nodes() - nodes_before);
  put_text(reply, entries);
  put_value(reply, value);
  put_subtrees(reply, pool_->table(), {&request.task.goal, 1},
               {static_cast<float>(request.expansions) * kReturnedShare});
  return reply;
}

Result<std::string> Worker::prove(const Goal& goal) {
  if (!builder_) {
    const auto note = [this](const WinningMove& choice) {
      put(choices_, choice.key);
      put_move(choices_, choice.move);
      put(choices_, choice.plies);
    };
    builder_.emplace(*pool_, ProofBuilder::Plan{.threads = pool_->size(), .on_choice = note});
  }
  if (const Result<Proof::Node> node = builder_->add(goal); !node) return node.error();
  return std::exchange(choices_, {});
}

}  // namespace misere::solver
