#include "core/learn/data/legacy_checkpoint.h"

#include "core/base/error.h"

#include <deque>
#include <stdexcept>

namespace amble {
namespace {

/// Any pickled thing. A call has the callable's name as its text and the arguments as its items; a dictionary's
/// items are pairs.
struct Value {
    std::string_view text;
    std::int64_t number = 0;
    std::vector<Value*> items;
};

/// Reads the opcodes of pickle protocol 2 that torch.save writes. Anything amiss is a std::out_of_range.
class Unpickler {
public:
    explicit Unpickler(std::string_view bytes) : m_rest(bytes) {}

    std::string_view take(std::uint64_t count) {
        if (count > m_rest.size())
            throw std::out_of_range("the end");
        const std::string_view part = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return part;
    }

    std::int64_t integer(std::size_t size) {
        std::int64_t number = 0;
        take(size).copy(reinterpret_cast<char*>(&number), sizeof number);
        return number;
    }

    const Value& next() {
        for (char code = take(1)[0]; code != '.'; code = take(1)[0])
            if (!pushConstant(code))
                combine(code);
        return *pop();
    }

    [[nodiscard]] const std::deque<Value>& everything() const { return m_values; }

private:
    bool push(Value value) {
        m_stack.push_back(&m_values.emplace_back(std::move(value)));
        return true;
    }

    Value& top() { return *m_stack.at(m_stack.size() - 1); }
    Value* pop() { return popLast(1)[0]; }

    std::vector<Value*> popLast(std::size_t count) {
        if (count > m_stack.size())
            throw std::out_of_range("an empty stack");
        std::vector<Value*> items(m_stack.end() - std::ptrdiff_t(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return items;
    }

    std::vector<Value*> popToMark() {
        const std::size_t mark = m_marks.at(m_marks.size() - 1);
        m_marks.pop_back();
        return popLast(m_stack.size() - mark);
    }

    bool pushConstant(char code) {
        constexpr std::string_view empties = "N)]}\x88\x89";
        const std::map<char, std::size_t> integers{{'K', 1}, {'M', 2}, {'J', 4}, {'G', 8}};
        const std::map<char, std::size_t> texts{{'U', 1}, {'T', 4}, {'X', 4}};
        if (empties.contains(code))
            return push({});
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

    void addPairs(const std::vector<Value*>& flat) {
        for (std::size_t i = 0; i + 1 < flat.size(); i += 2)
            top().items.push_back(&m_values.emplace_back(Value{.items = {flat[i], flat[i + 1]}}));
    }

    void combine(char code) {
        switch (code) {
        case '\x80': // the protocol
            take(1);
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
            for (Value* item : code == 'a' ? popLast(1) : popToMark())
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
        case 'b': // an object's state
            pop();
            break;
        case 'Q': // a storage, which its description stands for
            break;
        default:
            throw std::out_of_range("an opcode");
        }
    }

    std::string_view m_rest;
    std::deque<Value> m_values;
    std::vector<Value*> m_stack;
    std::vector<std::size_t> m_marks;
    std::map<std::int64_t, Value*> m_memo;
};

/// From the arguments of _rebuild_tensor: a storage, an offset, sizes and strides.
TensorView viewOf(const Value& call, const std::map<std::string_view, std::string_view>& storages) {
    const std::string_view storage = storages.at(call.items.at(0)->items.at(2)->text);
    TensorView view{"F32"};
    std::uint64_t count = 1;
    for (std::size_t i = call.items.at(2)->items.size(); i-- > 0;) {
        const auto side = std::uint64_t(call.items[2]->items[i]->number);
        if (side == 0 || side > storage.size() / count ||
            (side > 1 && std::uint64_t(call.items.at(3)->items.at(i)->number) != count))
            throw std::out_of_range("a tensor that is not contiguous");
        view.shape.insert(view.shape.begin(), std::int64_t(side));
        count *= side;
    }
    view.bytes = storage.substr(std::uint64_t(call.items.at(1)->number) * sizeof(float), count * sizeof(float));
    if (view.bytes.size() != count * sizeof(float))
        throw std::out_of_range("a short storage");
    return view;
}

} // namespace

Safetensors readLegacyCheckpoint(std::string_view bytes, const std::string& name) {
    try {
        // Five pickles: a magic number, a version, the platform, the object, and the keys of the storages that
        // follow.
        Unpickler file(bytes);
        for (int i = 0; i < 4; ++i)
            file.next();
        std::map<std::string_view, std::string_view> storages;
        for (const Value* key : file.next().items)
            storages[key->text] = file.take(std::uint64_t(file.integer(8)) * sizeof(float));

        Safetensors result;
        for (const Value& pair : file.everything()) {
            if (pair.items.size() != 2 || !pair.items[1]->text.starts_with("_rebuild_tensor") ||
                pair.items[1]->items.empty())
                continue;
            if (pair.items[1]->items[0]->items.at(1)->text != "FloatStorage")
                throw std::out_of_range("another type");
            result.tensors[std::string(pair.items[0]->text)] = viewOf(*pair.items[1], storages);
        }
        return result;
    } catch (const std::out_of_range&) {
        throw Error(Fault::BadInput,
                    "{} is damaged, or is not a checkpoint of float tensors in PyTorch's older format.", name);
    }
}

} // namespace amble
