"""Times the networks that `device_check --speed` lists on standard input, as an expert runs them in PyTorch.

Tuned means channels-last tensors, bfloat16 where the device has it, a fused optimiser and torch.compile. The input
already lies on the device, and template-net's templates are already pooled; both favour PyTorch.
"""

import statistics
import sys
import time

import torch
from torch import nn
from torch.nn import functional

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BFLOAT16 = DEVICE == "cuda" or torch.cpu._is_avx512_bf16_supported()
CLASSES, STRIPS, GROUP = 16, 16, 8


def normed(inputs, outputs, kernel=3, stride=1):
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs))


class Sum(nn.Module):
    """Two branches of one input, added."""

    def __init__(self, main, shortcut=None):
        super().__init__()
        self.main, self.shortcut = main, shortcut or nn.Identity()

    def forward(self, maps):
        return self.main(maps) + self.shortcut(maps)


class WideResNet(nn.Module):
    shape = (2, 25, 60, 38)

    def __init__(self):
        super().__init__()

        def activation(width):
            return nn.Sequential(nn.BatchNorm2d(width), nn.LeakyReLU(0.1))

        def pair(inputs, width, stride=1):
            first, second = nn.Conv2d(inputs, width, 3, stride, 1), nn.Conv2d(width, width, 3, 1, 1)
            return nn.Sequential(first, activation(width), nn.Dropout(0.3), second)

        self.front = nn.Sequential(nn.Conv3d(2, 24, 3, 1, 1), nn.BatchNorm3d(24), nn.LeakyReLU(0.1))
        self.front.to(memory_format=torch.channels_last_3d)
        self.over_time = nn.Linear(25, 1)
        self.layers = nn.Sequential()
        for inputs, width, stride in (24, 64, 1), (64, 128, 2), (128, 256, (2, 1)):
            self.layers.append(activation(inputs))
            self.layers.append(Sum(pair(inputs, width, stride), nn.Conv2d(inputs, width, 3, stride, 1)))
            self.layers.append(Sum(nn.Sequential(activation(width), pair(width, width))))
        self.layers.append(activation(256)).to(memory_format=torch.channels_last)
        self.classes = nn.Linear(256, CLASSES)

    def forward(self, flow):
        maps = self.over_time(self.front(flow).permute(0, 1, 3, 4, 2))[..., 0]
        return None, self.classes(self.layers(maps).mean((2, 3)))[..., None]


class StripNet(nn.Module):
    """Layers on each picture, the maximum over time, and an embedding and a classifier for each strip."""

    def __init__(self, shape, layers, features, embedding):
        super().__init__()
        self.shape = shape
        self.layers = nn.Sequential(*layers).to(memory_format=torch.channels_last)
        self.projection = nn.Parameter(torch.randn(STRIPS, features, embedding) / features**0.5)
        self.norm = nn.BatchNorm1d(STRIPS * embedding)
        self.classes = nn.Parameter(torch.randn(STRIPS, embedding, CLASSES))

    def forward(self, pictures):
        maps = self.layers(pictures.flatten(0, 1)).unflatten(0, pictures.shape[:2]).amax(1).float()
        parts = torch.einsum("bcs,sce->bse", maps.amax(3) + maps.mean(3), self.projection)
        units = functional.normalize(self.norm(parts.flatten(1)).view_as(parts), dim=2)
        return parts, 16 * torch.einsum("bse,sek->bks", units, functional.normalize(self.classes, dim=1))


def network_named(name, frames):
    if name == "wrn":
        return WideResNet()
    if name == "template-net":
        stages = [normed(11, 32), normed(32, 64, stride=2), Sum(normed(64, 64)), normed(64, 256, 1)]
        layers = [nn.BatchNorm2d(11)] + [nn.Sequential(stage, nn.ReLU()) for stage in stages]
        return StripNet((1, 11, 32, 22), layers, 256, 96)
    layers = [normed(1, 64), nn.ReLU()]
    for inputs, width, stride in (64, 64, 1), (64, 128, 2), (128, 256, 2), (256, 512, 1):
        main = nn.Sequential(normed(inputs, width, 3, stride), nn.ReLU(), normed(width, width))
        layers += [Sum(main, None if inputs == width else normed(inputs, width, 1, stride)), nn.ReLU()]
    return StripNet((frames, 1, 64, 44), layers, 512, 256)


def triplet_loss(parts):
    """Over all triplets of a batch in which each GROUP windows in a row are of one person."""
    count = len(parts)
    by_strip = parts.float().transpose(0, 1)
    apart = torch.cdist(by_strip, by_strip)
    person = torch.arange(count, device=DEVICE) // GROUP
    mates = (person * GROUP)[:, None] + torch.arange(GROUP, device=DEVICE)
    near = apart.gather(2, mates.expand(STRIPS, -1, -1))
    hinges = (near[..., None] - apart[:, :, None] + 0.2).relu() * (person[:, None] != person)[:, None]
    return (hinges.sum((1, 2, 3)) / (hinges > 0).sum((1, 2, 3)).clamp_min(1)).mean()


def median_seconds(work, warm_up=3):
    seconds = []
    for _ in range(warm_up + (5 if DEVICE == "cpu" else 30)):
        start = time.perf_counter()
        work().item()  # waits for the device
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[warm_up:])


def speeds(name, batch, frames):
    """Windows a second in training, and in scoring."""
    network = network_named(name, frames).to(DEVICE)
    compiled = torch.autocast(DEVICE, torch.bfloat16, BFLOAT16)(torch.compile(network, dynamic=False))
    inputs = torch.rand(batch, *network.shape, device=DEVICE)
    labels = torch.arange(batch, device=DEVICE) // GROUP % CLASSES
    kind = torch.optim.SGD if name == "gait-base" else torch.optim.AdamW
    optimiser = kind(network.parameters(), 1e-3, fused=True)

    def step():
        parts, logits = compiled(inputs)
        loss = functional.cross_entropy(logits.float(), labels[:, None].expand(-1, logits.shape[2]))
        if parts is not None:
            loss = loss + triplet_loss(parts)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        return loss

    training = batch / median_seconds(step)
    network.eval()
    with torch.no_grad():
        return training, batch / median_seconds(lambda: compiled(inputs)[1].sum())


if __name__ == "__main__":
    torch.backends.cudnn.benchmark = True
    print(f"Windows a second on {DEVICE}: Amble, PyTorch {torch.__version__}, and the ratio")
    for line in sys.stdin:
        name, batch, frames, *ours = line.split()
        for job, own, other in zip(("training", "scoring"), map(float, ours), speeds(name, int(batch), int(frames))):
            print(f"{name:13} {job:9} {own:9.1f} {other:9.1f} {own / other:6.2f}", flush=True)
