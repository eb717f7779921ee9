namespace estaminet::coach {
using Prospect = ChancePoint;
} // namespace estaminet::coach
