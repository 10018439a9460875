#pragma once

#include "ui/annotate/player.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace amble {

class SettingsForm;
class Viewer;

/// The extraction settings. While it shows, the viewer previews them on the current frame.
class ExtractionPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions become those of `page`.
    ExtractionPanel(Player& player, Viewer& viewer, QWidget* page);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Kept between previews, and touched only by the worker.
    struct Tools;

    void reset();
    void preview();
    /// Installs the chosen detector's model.
    void download();
    void extract(bool all);

    Player& m_player;
    Viewer& m_viewer;
    SettingsForm* m_form;
    QLabel* m_status;
    QPushButton* m_download = nullptr;
    std::string m_stored;
    std::shared_ptr<Tools> m_tools;
    Worker m_worker;
};

} // namespace amble
