#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace amble {

class Plot;
class RunList;
class Tile;

/// The workspace for setting up runs and watching them learn.
class TrainPage : public QWidget {
    Q_OBJECT

public:
    explicit TrainPage(Document& document);

signals:
    void scoresRequested(const amble::Path& run);

private:
    QWidget* makeControls();
    void showCurves();
    void showFigures();
    /// The run in training, or else the selected one.
    [[nodiscard]] std::optional<Run> focus() const;

    Document& m_document;
    RunList* m_runs;
    Plot* m_loss;
    Plot* m_accuracy;
    Plot* m_rate;
    std::map<std::string, Tile*> m_tiles;
    std::optional<Run> m_live;
};

} // namespace amble
