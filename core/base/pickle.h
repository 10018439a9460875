#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string_view>
#include <vector>

namespace amble {

/// Any pickled thing. A call has the callable's name as its text and the arguments as its items; a dictionary's
/// items are pairs.
struct Pickled {
    std::string_view text; ///< Or bytes.
    std::int64_t number = 0;
    std::vector<Pickled*> items;
    const Pickled* state = nullptr; ///< What an object's __setstate__ would get.
};

/// Reads Python's pickles of protocols 2 to 5 as data: nothing that they name is called. It knows the opcodes that
/// torch.save and NumPy's arrays need. Anything amiss is a std::out_of_range.
class Unpickler {
public:
    /// The results point into `bytes`.
    explicit Unpickler(std::string_view bytes) : m_rest(bytes) {}

    const Pickled& next();
    /// For what lies between pickles.
    std::string_view take(std::uint64_t count);
    std::int64_t integer(std::size_t size);

    [[nodiscard]] const std::deque<Pickled>& everything() const { return m_values; }

private:
    Pickled* keep(Pickled value);
    bool push(Pickled value);
    Pickled& top() { return *m_stack.at(m_stack.size() - 1); }
    Pickled* pop() { return popLast(1)[0]; }
    std::vector<Pickled*> popLast(std::size_t count);
    std::vector<Pickled*> popToMark();
    bool pushConstant(char code);
    void addPairs(const std::vector<Pickled*>& flat);
    void combine(char code);
    void spend(std::size_t amount);

    std::string_view m_rest;
    std::deque<Pickled> m_values;
    std::vector<Pickled*> m_stack;
    std::vector<std::size_t> m_marks;
    std::map<std::int64_t, Pickled*> m_memo;
    std::size_t m_spent = 0;
};

} // namespace amble
