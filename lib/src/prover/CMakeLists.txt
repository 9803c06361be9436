target_sources(pursuit PRIVATE likely_moves.cpp prove.cpp safe_set.cpp strategy.cpp)
