target_sources(pursuit PRIVATE check_bounds.cpp check_free_set.cpp check_safe_set.cpp
               check_strategy.cpp check_suspects.cpp
               check_table.cpp check_witnesses.cpp core.cpp passes.cpp team_orbits.cpp verify.cpp)
