target_sources(pursuit PRIVATE
    arithmetic.cpp binding.cpp call_state.cpp distances.cpp
    estimate.cpp evaluate.cpp evaluator.cpp first_answers.cpp
    parser.cpp program.cpp quoted_operand.cpp quoted_pattern.cpp tokens.cpp)
