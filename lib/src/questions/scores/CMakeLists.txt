target_sources(pursuit PRIVATE covers.cpp game_scores.cpp plain_scores.cpp)
