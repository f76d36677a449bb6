#pragma once

#include "engine/search/knowledge.hpp"
#include "engine/session/options.hpp"

// Each reads the files that one option names. A failure changes nothing.
namespace misere {

Status load_network(const Settings& settings, Knowledge& knowledge);
Status open_tables(const Settings& settings, Knowledge& knowledge);
Status open_proofs(const Settings& settings, Knowledge& knowledge);

// All three.
Result<Knowledge> load_knowledge(const Settings& settings);

}  // namespace misere
