#include "core/project/label_keys.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <ranges>

namespace amble {

std::vector<LabelKeys::Key> LabelKeys::load(const std::string& label) {
    std::vector<Key> keys;
    for (const QJsonArray stored =
             QJsonDocument::fromJson(QByteArray::fromStdString(m_project.setting("keys " + label))).array();
         const QJsonValue key : stored)
        keys.push_back({key[0].toString().toStdString(), key[1].toInt()});
    keys.resize(digits);
    return keys;
}

void LabelKeys::store(const std::string& label, const std::vector<Key>& keys) {
    QJsonArray stored;
    for (const auto& [value, lastUse] : keys)
        stored.append(QJsonArray{QString::fromStdString(value), lastUse});
    if (m_project.writable())
        m_project.setSetting("keys " + label, QJsonDocument(stored).toJson(QJsonDocument::Compact).toStdString());
}

std::vector<std::string> LabelKeys::offer(const std::string& label, const std::vector<std::string>& values) {
    std::vector<Key> keys = load(label);
    bool changed = false;
    for (const std::string& value : values) {
        const auto free = std::ranges::find(keys, "", &Key::value);
        if (free == keys.end())
            break;
        // The caller's list may be from before someone was forgotten.
        if (!std::ranges::contains(keys, value, &Key::value) && m_project.hasLabel(label, value)) {
            free->value = value;
            changed = true;
        }
    }
    if (changed)
        store(label, keys);
    return keys | std::views::transform(&Key::value) | std::ranges::to<std::vector>();
}

void LabelKeys::use(const std::string& label, const std::string& value) {
    std::vector<Key> keys = load(label);
    auto key = std::ranges::find(keys, value, &Key::value);
    if (key == keys.end())
        key = std::ranges::min_element(keys, {},
                                       [](const Key& each) { return each.value.empty() ? -1 : each.lastUse; });
    *key = {value, std::ranges::max(keys, {}, &Key::lastUse).lastUse + 1};
    store(label, keys);
}

void LabelKeys::release(const std::string& label, const std::string& value) {
    std::vector<Key> keys = load(label);
    if (const auto key = std::ranges::find(keys, value, &Key::value); key != keys.end()) {
        *key = {};
        store(label, keys);
    }
}

} // namespace amble
