namespace estaminet::truc::solver {
using Lesson = LearningStep;
} // namespace estaminet::truc::solver
