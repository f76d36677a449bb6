#pragma once

namespace misere {

// Times making endgame tables on two threads, in a temporary directory.
void add_table_benchmarks();

}  // namespace misere
