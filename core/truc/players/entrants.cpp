#include "core/truc/players/entrants.h"

namespace estaminet::truc {
namespace {

/// Makes one request whenever it may, accepts everything, and plays its cards at random.
class Pusher final : public Player {
public:
    explicit Pusher(Request request) : m_request(request) {}

    Action choose(const View& view, Seed seed, const std::stop_token& /*stop*/) override
    {
        for (const Action wish : {Action(Answer::Accept), Action(m_request)}) {
            if (!view.check(wish))
                return wish;
        }
        return *std::next(view.hand.begin(), Random(seed).below(view.hand.size()));
    }

private:
    Request m_request;
};

} // namespace

arena::Field<Rules> fieldOf(Rules /*rules*/)
{
    auto entrants = arena::levelsOf<Rules>();
    entrants.push_back({"always-raise", [] { return std::make_unique<Pusher>(Request::Raise); }});
    entrants.push_back({"always-remainder", [] { return std::make_unique<Pusher>(Request::Remainder); }});
    return {entrants, {}};
}

} // namespace estaminet::truc
