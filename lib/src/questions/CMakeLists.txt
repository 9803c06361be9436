target_sources(pursuit PRIVATE
    bounds.cpp capture_time.cpp certify.cpp cop_number.cpp cop_rows.cpp drunk.cpp explanation.cpp forest.cpp
    game_explanation.cpp game_rows.cpp graph_rows.cpp least_team.cpp questions.cpp subject.cpp throttling.cpp
    tom_and_jerry.cpp)
