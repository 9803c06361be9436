target_sources(pursuit PRIVATE
    board.cpp game.cpp product_graph.cpp relation.cpp rules.cpp solution.cpp solution_arrays.cpp
    stepwise_move.cpp summary.cpp team_moves.cpp teams.cpp variant.cpp
    variants/active.cpp variants/attacking.cpp variants/surround.cpp variants/zombies.cpp)
