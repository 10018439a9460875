#pragma once

#include "core/workflows/library/waiting_reader.h"
#include "ui/annotate/filmstrip.h"

#include <array>

#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace amble {

/// The selected walk as a recipe's network gets it, read from the same cache that training reads. A second strip
/// shows the same with another flow method or margin.
class RegionInspector : public QWidget {
    Q_OBJECT

public:
    explicit RegionInspector(Player& player);

    void toggleComparison();
    /// Offers the run's own recipe, with the settings that it was trained with, and chooses it.
    void showInputOf(const Run& run);

signals:
    void stripChanged(const amble::Strip& strip);

private:
    struct Pane {
        Filmstrip* filmstrip = nullptr;
        Track boxes;  ///< Of the strip that was last shown.
        Path showing; ///< The cache file, whose name changes with the boxes and settings.
        float gain = 1;
        Worker worker;
    };

    void refresh();
    /// Gets the reader ready for an edit at this frame.
    void positionReader();
    void load(Pane& pane, const Overrides& inherited);
    void present(Pane& pane, Strip strip, const QString& message = {});

    Player& m_player;
    QComboBox* m_recipe;
    QCheckBox* m_compare;
    QComboBox* m_otherFlow;
    QDoubleSpinBox* m_otherMargin;
    QLabel* m_shape;
    int m_walk = 0;
    WaitingReader m_reader;
    QTimer m_rest;
    Worker m_readerWorker;
    std::array<Pane, 2> m_panes;
};

} // namespace amble
