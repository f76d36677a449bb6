#include <algorithm>
#include <future>
#include <limits>
#include <misere/engine.hpp>

#include "engine/api/inside.hpp"
#include "engine/api/supervisor.hpp"
#include "engine/games/rule_switches.hpp"

namespace misere::v1 {
namespace {

bool belongs_to_the_game(std::string_view option) {
  return option == "UCI_Variant" || option == "StartFEN" ||
         std::any_of(rule_switches().begin(), rule_switches().end(),
                     [option](const RuleSwitch& rule) { return rule.name == option; });
}

Status check_limits(const Limits& limits) {
  const GameClock clock = limits.clock.value_or(GameClock{});
  for (const Status& sound :
       {check_range("depth", limits.depth.value_or(1), 1, kDeepestIteration),
        check_range("mate", limits.mate.value_or(1), 1, kDeepestIteration),
        check_range<std::uint64_t>("nodes", limits.nodes.value_or(1), 1,
                                   std::numeric_limits<std::uint64_t>::max()),
        check_time("time", limits.time.value_or(Milliseconds(0))),
        // A clock that has run out is still owed a move.
        check_time("the remaining time", std::max(clock.remaining, Milliseconds(0))),
        check_time("the increment", clock.increment),
        check_range("moves_to_go", clock.moves_to_go, 0, 1000)}) {
    if (!sound) return sound;
  }
  return Done{};
}

Result<misere::Limits> inner_limits(const Game& game, const Limits& limits) {
  if (const Status sound = check_limits(limits); !sound) return sound.error();
  if (game.legal_moves().empty()) return Error{"the game is over: " + game.outcome()->reason};
  misere::Limits wanted{
      .move_time = limits.time, .depth = limits.depth, .nodes = limits.nodes, .mate = limits.mate};
  if (const auto& clock = limits.clock) {
    wanted.clock = {std::max(clock->remaining, Milliseconds(0)), clock->increment,
                    clock->moves_to_go};
  }
  for (const std::string& text : limits.moves) {
    const Result<Move> move = read_move(game, text, Notation::kEnglish);
    if (!move) return move.error();
    if (std::count(wanted.search_moves.begin(), wanted.search_moves.end(), *move) == 0)
      wanted.search_moves.push_back(*move);
  }
  return wanted;
}

Status set_game(Session& session, const GameRecord& game) {
  const Rules rules = game.rules();
  if (rules != session.settings().rules) {
    misere::Status set = session.set_option("UCI_Variant", variant_info(rules.variant).name);
    for (const RuleSwitch& rule : rule_switches()) {
      if (set) set = session.set_option(rule.name, rule.is_on(rules) ? rule.on : rule.off);
    }
    if (!set) return error_of(set);
  }
  session.game() = game;
  return Done{};
}

Error called_by_listener() { return {"a listener may call only stop() and is_searching()"}; }

}  // namespace

struct Engine::State {
  explicit State(std::unique_ptr<Session> made) : session(std::move(made)) {}

  void end_search() {
    supervisor.stop();
    thread.join();
  }

  Result<misere::Limits> prepare(const Game& game, const Limits& limits) {
    if (supervisor.is_called_by_listener()) return called_by_listener();
    Result<misere::Limits> wanted = inner_limits(game, limits);
    if (!wanted) return wanted;
    end_search();
    if (const Status set = set_game(*session, Inside::record(game)); !set) return set.error();
    supervisor.expect_search();
    return wanted;
  }

  std::unique_ptr<Session> session;
  Supervisor supervisor;
  std::packaged_task<SearchResult()> task;  // the background search
  std::shared_future<SearchResult> result;
  Thread thread;
};

Engine::Engine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Engine::Engine(Engine&& other) noexcept = default;

// The search ends first, because its listeners may still use this engine.
Engine& Engine::operator=(Engine&& other) noexcept {
  if (state_) state_->end_search();
  state_ = std::move(other.state_);
  return *this;
}

Engine::~Engine() {
  if (state_) state_->end_search();
}

Result<Engine> Engine::create() {
  auto session = Session::create();
  if (!session) return error_of(session);
  return Engine(std::make_unique<State>(*std::move(session)));
}

std::map<std::string, std::string> Engine::options() const {
  std::map<std::string, std::string> values;
  for (const Option& option : all_options()) {
    if (belongs_to_the_game(option.name)) continue;
    values.emplace(option.name, option.get ? option.get(state_->session->settings()) : "");
  }
  return values;
}

Status Engine::set_option(std::string_view name, std::string_view value) {
  if (state_->supervisor.is_called_by_listener()) return called_by_listener();
  Settings trial = state_->session->settings();
  const auto option = find_option(name);
  if (option && belongs_to_the_game((*option)->name))
    return Error{fmt::format("{} belongs to the game; give it to Game::create", (*option)->name)};
  misere::Status set = apply_option(trial, name, value);
  if (set) {
    state_->end_search();
    set = state_->session->set_option(name, value);
  }
  if (!set) return error_of(set);
  return Done{};
}

Result<SearchResult> Engine::search(const Game& game, const Limits& limits,
                                    const ProgressListener& on_progress) {
  const Result<misere::Limits> wanted = state_->prepare(game, limits);
  if (!wanted) return wanted.error();
  return state_->supervisor.run(*state_->session, *wanted, {}, on_progress);
}

Status Engine::start(const Game& game, const Limits& limits, ResultListener on_result,
                     ProgressListener on_progress) {
  const Result<misere::Limits> wanted = state_->prepare(game, limits);
  if (!wanted) return wanted.error();
  State& state = *state_;
  state.task = std::packaged_task<SearchResult()>(
      [&state, own = *wanted, at_end = std::move(on_result), on_way = std::move(on_progress)] {
        return state.supervisor.run(*state.session, own, at_end, on_way);
      });
  state.result = state.task.get_future();
  const auto started = assign(state.thread, Thread::start(std::ref(state.task)));
  if (started) return Done{};
  state.result = {};
  state.supervisor.expect_no_search();
  return error_of(started);
}

Result<SearchResult> Engine::wait() {
  if (state_->supervisor.is_called_by_listener()) return called_by_listener();
  if (!state_->result.valid()) return Error{"no search was started"};
  state_->thread.join();
  return state_->result.get();
}

void Engine::stop() { state_->supervisor.stop(); }
bool Engine::is_searching() const { return state_->supervisor.is_searching(); }

}  // namespace misere::v1
