#pragma once

#include "ui/common/lazy_view.h"
#include "ui/common/worker.h"
#include "ui/document/run_box.h"
#include "ui/identify/live_session.h"
#include "ui/identify/live_viewer.h"
#include "ui/identify/match_panel.h"
#include "ui/identify/people_panel.h"

#include <QPointer>

class QStackedLayout;

namespace amble {

/// The workspace for naming and enrolling people in a video, or live.
class IdentifyPage : public LazyView {
    Q_OBJECT

public:
    IdentifyPage(Document& document, QAction* train);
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
    void listRuns();
    void start();
    void stop();
    void present(const WatchView& view);
    void showMessage(const QString& message);
    void showState();
    void showSelected();
    void enrolSelected(const QString& name);
    void exportVideo();
    void startPresentation();

    Document& m_document;
    QStackedLayout* m_pages;
    RunBox* m_run;
    LiveViewer* m_viewer;
    QPointer<LiveViewer> m_presentation;
    PeoplePanel* m_people;
    MatchPanel* m_matches;
    QLabel* m_state;
    QAction* m_play = nullptr;
    QAction* m_blur = nullptr;
    QAction* m_export = nullptr;

    std::shared_ptr<const Embedder> m_embedder;
    std::shared_ptr<const Gallery> m_gallery;
    QString m_source;
    bool m_waiting = false; ///< For the gallery, to start on the source.
    bool m_recording = false;
    WatchView m_view;
    std::unique_ptr<LiveSession> m_session;
    Worker m_loader;
};

} // namespace amble
