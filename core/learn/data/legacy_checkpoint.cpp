#include "core/learn/data/legacy_checkpoint.h"

#include "core/base/error.h"
#include "core/base/pickle.h"

#include <stdexcept>

namespace amble {
namespace {

/// From the arguments of _rebuild_tensor: a storage, an offset, sizes and strides.
TensorView viewOf(const Pickled& call, const std::map<std::string_view, std::string_view>& storages) {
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
        for (const Pickled* key : file.next().items)
            storages[key->text] = file.take(std::uint64_t(file.integer(8)) * sizeof(float));

        Safetensors result;
        for (const Pickled& pair : file.everything()) {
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
