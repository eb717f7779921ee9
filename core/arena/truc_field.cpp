#include "core/arena/field.h"

namespace estaminet::arena {
namespace {

using truc::Action;
using truc::Request;

/// Makes one request whenever it may, accepts everything, and plays its cards at random.
class Pusher final : public truc::Player {
public:
    explicit Pusher(Request request) : m_request(request) {}

    Action choose(const truc::View& view, Seed seed, const std::stop_token& /*stop*/) override
    {
        for (const Action wish : {Action(truc::Answer::Accept), Action(m_request)}) {
            if (!view.check(wish))
                return wish;
        }
        return *std::next(view.hand.begin(), Random(seed).below(view.hand.size()));
    }

private:
    Request m_request;
};

} // namespace

Field<truc::Rules> fieldOf(truc::Rules /*rules*/)
{
    auto entrants = levelsOf<truc::Rules>();
    entrants.push_back({"always-raise", [] { return std::make_unique<Pusher>(Request::Raise); }});
    entrants.push_back({"always-remainder", [] { return std::make_unique<Pusher>(Request::Remainder); }});
    return {entrants, {}};
}

} // namespace estaminet::arena
