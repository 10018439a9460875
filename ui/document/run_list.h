#pragma once

#include "ui/document/document.h"

#include <QTreeWidget>

#include <set>

namespace amble {

/// The project's runs, newest first, each with a tick that picks it for a plot or a comparison.
class RunList : public QTreeWidget {
    Q_OBJECT

public:
    /// With `queued`, the trainings that wait come first.
    RunList(Document& document, bool queued);

    [[nodiscard]] std::vector<Run> ticked() const;
    void setTicked(const std::vector<Path>& folders);
    [[nodiscard]] std::optional<Run> currentRun() const;
    /// The selected row's place in the training queue, or -1.
    [[nodiscard]] int currentWaiting() const;
    /// Says which run is in training; empty for none.
    void setActive(const Path& folder);

signals:
    void ticksChanged();

private:
    void refresh();

    Document& m_document;
    bool m_queued;
    Path m_active;
    Path m_toSelect; ///< A run that has started, until it is listed.
    std::set<Path> m_ticked;
};

} // namespace amble
