#pragma once

#include "ui/document/document.h"

#include <QComboBox>

namespace amble {

/// Offers the project's runs that pass a test, newest first. An item that is added without a folder stays, below
/// them.
class RunBox : public QComboBox {
public:
    RunBox(const Document& document, std::function<bool(const Run&)> test)
        : m_document(document), m_test(std::move(test)) {}

    /// Brings it up to date. A new run becomes the current one, unless `keepCurrent`.
    void refresh(bool keepCurrent = false);
    [[nodiscard]] Path currentFolder() const;
    void setCurrentFolder(const Path& folder);

private:
    const Document& m_document;
    std::function<bool(const Run&)> m_test;
};

} // namespace amble
