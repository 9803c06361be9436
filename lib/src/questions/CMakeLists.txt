target_sources(pursuit PRIVATE
    arena_games.cpp capture_bounds.cpp capture_time.cpp cop_number.cpp cop_number_bounds.cpp
    cop_number_part.cpp one_position.cpp strategy_hunt.cpp
    cop_number_reasons.cpp cop_number_search.cpp cop_number_story.cpp drunk.cpp forest.cpp
    game_explanation.cpp game_proof.cpp knowledge.cpp plain_invariants.cpp positions.cpp subject.cpp table.cpp
    team_division.cpp throttling.cpp tom_and_jerry.cpp)
