#pragma once

#include "ui/common/lazy_view.h"
#include "ui/common/worker.h"
#include "ui/document/run_box.h"
#include "ui/identify/live_session.h"
#include "ui/identify/live_viewer.h"
#include "ui/identify/match_panel.h"
#include "ui/identify/people_panel.h"

#include <QPointer>

class QSlider;

namespace amble {

/// The workspace for naming and enrolling people in a video, or live.
class IdentifyPage : public LazyView {
    Q_OBJECT

public:
    explicit IdentifyPage(Document& document);
    /// A file, a camera's device or a stream's address.
    void watch(const QString& source);
    [[nodiscard]] const WatchView& view() const { return m_view; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeSources();
    QWidget* makeSeekBar();
    QWidget* makeEnrolling();
    [[nodiscard]] std::string runName() const;
    void listRuns();
    /// Goes to a frame of the file that is watched, and stays paused if it is.
    void seek(int frame);
    void start();
    void stop();
    void present(const WatchView& view);
    void showMessage(const QString& message);
    void showState();
    /// What to do while nothing is watched.
    [[nodiscard]] QString invitation() const;
    void showSelected();
    void enrolSelected(const QString& name);
    void exportVideo();
    void startPresentation();

    Document& m_document;

    RunBox* m_run;
    LiveViewer* m_viewer;
    QPointer<LiveViewer> m_presentation;
    PeoplePanel* m_people;
    MatchPanel* m_matches;
    QLabel* m_state;
    QSlider* m_position;
    QAction* m_play = nullptr;
    QAction* m_blur = nullptr;
    QAction* m_export = nullptr;
    QAction* m_withBoard = nullptr;

    std::shared_ptr<const Embedder> m_embedder;
    std::shared_ptr<const Gallery> m_gallery;
    QString m_source;
    QTimer m_seeking; ///< Opening the file takes a while, so it waits for the last of several seeks.
    QTimer m_repeat;  ///< A presented file plays again after a rest.
    int m_firstFrame = 0;
    std::string
        m_missing; ///< Which models were, when a watch last began. An embedder keeps to those that it found.
    bool m_waiting = false; ///< For the gallery, to start on the source.
    bool m_recording = false;
    bool m_pausesAtFirstFrame = false;
    WatchView m_view;
    std::unique_ptr<LiveSession> m_session;
    Worker m_loader;
};

} // namespace amble
