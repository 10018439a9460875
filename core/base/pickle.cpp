#include "core/base/pickle.h"

#include <stdexcept>

namespace amble {

std::string_view Unpickler::take(std::uint64_t count) {
    if (count > m_rest.size())
        throw std::out_of_range("the end");
    const std::string_view part = m_rest.substr(0, count);
    m_rest.remove_prefix(count);
    return part;
}

std::int64_t Unpickler::integer(std::size_t size) {
    std::int64_t number = 0;
    take(size).copy(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

const Pickled& Unpickler::next() {
    for (char code = take(1)[0]; code != '.'; code = take(1)[0]) {
        spend(1);
        if (!pushConstant(code))
            combine(code);
    }
    return *pop();
}

/// Counts opcodes and copied items, since one byte of a pickle can take far more of memory.
void Unpickler::spend(std::size_t amount) {
    constexpr std::size_t most = 1'000'000;
    m_spent += amount;
    if (m_spent > most)
        throw std::out_of_range("too many objects");
}

Pickled* Unpickler::keep(Pickled value) {
    spend(value.items.size());
    return &m_values.emplace_back(std::move(value));
}

bool Unpickler::push(Pickled value) {
    m_stack.push_back(keep(std::move(value)));
    return true;
}

std::vector<Pickled*> Unpickler::popLast(std::size_t count) {
    if (count > m_stack.size())
        throw std::out_of_range("an empty stack");
    std::vector<Pickled*> items(m_stack.end() - std::ptrdiff_t(count), m_stack.end());
    m_stack.resize(m_stack.size() - count);
    return items;
}

std::vector<Pickled*> Unpickler::popToMark() {
    const std::size_t mark = m_marks.at(m_marks.size() - 1);
    m_marks.pop_back();
    return popLast(m_stack.size() - mark);
}

bool Unpickler::pushConstant(char code) {
    constexpr std::string_view empties = "N)]}\x88\x89";
    // The size of the number, or of the text's length.
    static const std::map<char, std::size_t> integers{{'K', 1}, {'M', 2}, {'J', 4}, {'G', 8}};
    static const std::map<char, std::size_t> texts{{'U', 1}, {'C', 1},    {'\x8c', 1}, {'T', 4},   {'X', 4},
                                                   {'B', 4}, {'\x8d', 8}, {'\x8e', 8}, {'\x96', 8}};
    if (empties.contains(code))
        return push({.number = code == '\x88' ? 1 : 0});
    if (integers.contains(code))
        return push({.number = integer(integers.at(code))});
    if (texts.contains(code))
        return push({.text = take(integer(texts.at(code)))});
    if (code == '\x8a')
        return push({.number = integer(integer(1))});
    if (code != 'c')
        return false;
    take(m_rest.find('\n') + 1); // the module
    const std::string_view line = take(m_rest.find('\n') + 1);
    return push({.text = line.substr(0, line.size() - 1)});
}

void Unpickler::addPairs(const std::vector<Pickled*>& flat) {
    for (std::size_t i = 0; i + 1 < flat.size(); i += 2)
        top().items.push_back(keep({.items = {flat[i], flat[i + 1]}}));
}

void Unpickler::combine(char code) {
    switch (code) {
    case '\x80': // the protocol
        take(1);
        break;
    case '\x95': // the length of a frame
        take(8);
        break;
    case '\x93': // a module and a name in it
        push({.text = popLast(2)[1]->text});
        break;
    case '\x94':
        m_memo.emplace(std::ssize(m_memo), &top());
        break;
    case '(':
        m_marks.push_back(m_stack.size());
        break;
    case 'q':
    case 'r':
        m_memo[integer(code == 'q' ? 1 : 4)] = &top();
        break;
    case 'h':
    case 'j':
        m_stack.push_back(m_memo.at(integer(code == 'h' ? 1 : 4)));
        break;
    case 't':
        push({.items = popToMark()});
        break;
    case '\x85':
    case '\x86':
    case '\x87':
        push({.items = popLast(code - '\x84')});
        break;
    case 'a':
    case 'e':
        for (Pickled* item : code == 'a' ? popLast(1) : popToMark())
            top().items.push_back(item);
        break;
    case 's':
    case 'u':
        addPairs(code == 's' ? popLast(2) : popToMark());
        break;
    case 'R': {
        const auto call = popLast(2);
        push({.text = call[0]->text, .items = call[1]->items});
        break;
    }
    case 'b': {
        const Pickled* state = pop();
        top().state = state;
        break;
    }
    case '\x98': // makes a buffer read-only
    case 'Q':    // a storage, which its description stands for
        break;
    default:
        throw std::out_of_range("an opcode");
    }
}

} // namespace amble
