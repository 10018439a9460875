#include "ui/identify/gallery_dialogs.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/vision/imaging/clip.h"
#include "core/workflows/recognition/recognise.h"
#include "ui/common/form_dialog.h"
#include "ui/common/pictures.h"
#include "ui/common/worker.h"
#include "ui/document/model_offer.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <opencv2/imgproc.hpp>

namespace amble {

namespace {

void listWalks(QListWidget* list, Document& document, const QString& person) {
    list->clear();
    Enrolments enrolments(document.project());
    for (const Enrolment& each : enrolments.all()) {
        if (qs(each.person) != person)
            continue;
        auto* item = new QListWidgetItem(QDialog::tr("%1\nFrames %2 to %3")
                                             .arg(qs(each.video.name), QString::number(each.boxes.first),
                                                  QString::number(each.boxes.frames().last)),
                                         list);
        item->setData(Qt::UserRole, each.id);
        if (const std::vector<cv::Mat> clip = decodeClip(enrolments.clip(each.id)); !clip.empty())
            item->setIcon(QPixmap::fromImage(imageOf(clip[clip.size() / 2])));
    }
    list->setCurrentRow(0);
}

constexpr QSize thumbnailSize(96, 64);

/// A field for a name, from which Enter goes on to the next, if that is still empty.
class NameField final : public QLineEdit {
public:
    QLineEdit* next = nullptr;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && next && next->text().isEmpty())
            focusNextChild(); // which also scrolls to it
        else
            QLineEdit::keyPressEvent(event);
    }
};

/// Of a few frames, the one that is least like their mean, which has the walker in it.
QImage thumbnailOf(Video& video, Progress& progress) {
    constexpr int samples = 7;
    const VideoInfo& info = video.info();
    const QSize size = QSize(info.width, info.height).scaled(thumbnailSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    std::vector<cv::Mat> pictures(samples);
    cv::Mat mean = cv::Mat::zeros(size.height(), size.width(), CV_8UC3);
    for (int i = 0; cv::Mat& picture : pictures) {
        progress.check();
        cv::resize(video.colour(int(std::int64_t(info.frames()) * ++i / (samples + 1))), picture, mean.size(), 0, 0,
                   cv::INTER_AREA);
        mean += picture / samples;
    }
    return imageOf(std::ranges::max(pictures, {}, [&](const cv::Mat& picture) { return cv::norm(picture, mean); }));
}

/// A camera's file names do not tell who walks, so each label gets a picture of its video, one after the other.
void showThumbnails(Worker* worker, QList<std::pair<QLabel*, QString>> left) {
    if (left.isEmpty())
        return;
    const auto [label, file] = left.takeFirst();
    worker->run(
        [file](Progress& progress) {
            try {
                return thumbnailOf(*openVideo(fromQt(file)), progress);
            } catch (const Error&) {
                return QImage(); // enrolling it says why
            }
        },
        [=](const QImage& picture) {
            label->setPixmap(QPixmap::fromImage(picture));
            showThumbnails(worker, left);
        });
}

} // namespace

void askWhoWalks(QWidget* parent, Document& document, const std::string& run, QStringList videos) {
    if (videos.isEmpty())
        videos = QFileDialog::getOpenFileNames(parent, QDialog::tr("Choose a video of each person"));
    if (videos.isEmpty())
        return;
    auto* dialog = new FormDialog(parent, QDialog::tr("Who walks in each video?"));
    auto* fields = new QWidget;
    auto* form = new QVBoxLayout(fields);
    form->setContentsMargins({});
    std::vector<NameField*> names;
    QList<std::pair<QLabel*, QString>> thumbnails;
    for (const QString& video : std::as_const(videos)) {
        const QString file = QFileInfo(video).fileName();
        auto* name = named(new NameField, QString("walkerName%1").arg(names.size()), file);
        name->setPlaceholderText(QDialog::tr("Their name"));
        QLabel* thumbnail = named(makeLabel(), QString("walkerPicture%1").arg(names.size()), file);
        thumbnail->setFixedSize(thumbnailSize);
        thumbnail->setAlignment(Qt::AlignCenter);
        thumbnails.emplace_back(thumbnail, video);
        form->addWidget(row({thumbnail, {column({makeLabel(file, "hint"), name}), 1}}));
        if (!names.empty())
            names.back()->next = name;
        names.push_back(name);
    }
    dialog->addWide(scrolling(fields))->setMinimumHeight(std::min(fields->sizeHint().height(), 420));
    auto* worker = new Worker;
    worker->setParent(dialog);
    showThumbnails(worker, thumbnails);
    dialog->addWide(makeLabel(QDialog::tr("Each should show one person, from head to foot, walking for a few "
                                          "seconds. A video without a name is left out."),
                              "hint"));
    dialog->ask(QDialog::tr("Enrol"), [=, &document] {
        std::map<std::string, std::vector<Path>> people;
        for (int i = 0; i < videos.size(); ++i)
            if (const QString name = names[i]->text().trimmed(); !name.isEmpty())
                people[name.toStdString()].push_back(fromQt(videos[i]));
        if (people.empty())
            return false;
        withDefaultModels(parent, document, [=, &document] {
            for (const auto& [name, paths] : people)
                document.startEnrolment(QDialog::tr("Enrol %1").arg(qs(name)),
                                        [=](Project& project, Progress& progress) {
                                            return runEnrol(project, {run, {paths}}, name, {}, progress);
                                        });
        });
        return true;
    });
    names.front()->setFocus();
}

void showEnrolledWalks(QWidget* parent, Document& document, const QString& person) {
    auto* dialog = new FormDialog(parent, QDialog::tr("Enrolled walks of %1").arg(person));
    auto* list = dialog->addWide(named(new QListWidget, "enrolledWalks", QDialog::tr("Enrolled walks")));
    list->setIconSize({clipWidth / 2, clipHeight / 2});
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMinimumHeight(300);
    auto* name = named(new QLineEdit, "newOwner", QDialog::tr("Another name"));
    name->setPlaceholderText(name->accessibleName());
    const auto change = [=, &document](const QString& title,
                                       const std::function<EnrolmentChange(const std::vector<int>&)>& apply) {
        std::vector<int> ids;
        for (const QListWidgetItem* item : list->selectedItems())
            ids.push_back(item->data(Qt::UserRole).toInt());
        if (!ids.empty())
            document.attempt([&] { document.recordEnrolment(title, apply(ids)); });
    };
    QPushButton* remove = makeButton(QDialog::tr("Remove"), "removeEnrolled", [=, &document] {
        change(QDialog::tr("Remove enrolled walks"),
               [&](const std::vector<int>& ids) { return Enrolments(document.project()).apply({ids}); });
    });
    QPushButton* rename = makeButton(QDialog::tr("Rename"), "renameEnrolled", [=, &document] {
        change(QDialog::tr("Rename enrolled walks"), [&](const std::vector<int>& ids) {
            return renameEnrolled(document.project(), ids, name->text().toStdString());
        });
        name->clear();
    });
    dialog->addWide(row({remove, {name, 1}, rename}));
    const auto refresh = [=, &document] { document.attempt([&] { listWalks(list, document, person); }); };
    QObject::connect(&document, &Document::galleryChanged, dialog, refresh);
    refresh();
    QPushButton* close = dialog->ask(QDialog::tr("Close"), [] { return true; });
    // Enter renames while there is a name, and else closes.
    rename->setEnabled(false);
    QObject::connect(name, &QLineEdit::textChanged, dialog, [=](const QString& text) {
        rename->setEnabled(!text.trimmed().isEmpty());
        (rename->isEnabled() ? rename : close)->setDefault(true);
    });
    dialog->findChild<QPushButton*>("cancel")->hide();
}

} // namespace amble
