#include "ui/annotate/method_choice.h"

#include "ui/common/widgets.h"

#include <QComboBox>
#include <QGridLayout>

namespace amble {

MethodChoice::MethodChoice(Player& player) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(makeLabel(tr("Project"), "heading"), 0, 1);
    grid->addWidget(makeLabel(tr("This video"), "heading"), 0, 2);
    const auto addRow = [&](const std::string& setting, const QString& caption, const QStringList& names,
                            std::string VideoRecord::* own) {
        const int line = grid->rowCount();
        auto* ofProject = named(new QComboBox, qs(setting), tr("%1 of the project").arg(caption));
        auto* ofVideo = named(new QComboBox, qs(setting) + "OfVideo", tr("%1 of this video").arg(caption));
        ofProject->addItems(names);
        ofVideo->addItems(QStringList(tr("the same")) + names);
        grid->addWidget(makeLabel(caption), line, 0);
        for (int place = 1; QComboBox* box : {ofProject, ofVideo}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            grid->setColumnStretch(place, 1);
            grid->addWidget(box, line, place++);
        }
        const auto refresh = [=, &player] {
            ofProject->setCurrentText(qs(textOf(player.extraction().values, setting)));
            ofVideo->setCurrentIndex(int(names.indexOf(qs(player.video().*own))) + 1);
        };
        connect(&player, &Player::changed, this, refresh);
        connect(ofProject, &QComboBox::activated, this, [=, &player] {
            player.document().chooseMethod(0, setting, ofProject->currentText().toStdString());
            refresh();
        });
        connect(ofVideo, &QComboBox::activated, this, [=, &player](int index) {
            if (player.video().id != 0)
                player.document().chooseMethod(player.video().id, setting,
                                               index == 0 ? "" : ofVideo->currentText().toStdString());
            refresh();
        });
        refresh();
    };
    addRow("mask", tr("Mask"), QStringList("auto") + qs(namesOf(segmenters())), &VideoRecord::ownMask);
    addRow("flow", tr("Flow"), qs(namesOf(flowMethods())), &VideoRecord::ownFlow);
}

} // namespace amble
