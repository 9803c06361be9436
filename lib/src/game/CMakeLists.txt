target_sources(pursuit PRIVATE
    game.cpp parts.cpp product_graph.cpp rules.cpp solution.cpp solution_arrays.cpp stepwise_move.cpp
    summary.cpp team_moves.cpp teams.cpp variant.cpp variants/active.cpp variants/attacking.cpp
    variants/surround.cpp variants/zombies.cpp)
