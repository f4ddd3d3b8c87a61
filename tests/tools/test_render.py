"""Pictures, video and sound from a recording."""
import array
import json
import os
import subprocess
import unittest
import wave

from PIL import Image, ImageChops, ImageStat

from program import ProgramTest

TICK_SAMPLES = 735


def ffmpeg(program, *arguments):
    return subprocess.run([program, "-v", "error", *arguments], check=True,
                          capture_output=True).stdout


class Render(ProgramTest):
    def setUp(self):
        super().setUp()
        self.record("f.agr", "--scene", "launch", ticks=400)

    def render(self, name, *options):
        self.afterglow("render", "f.agr", f"--output={name}", *options)
        return self.folder / name

    def samples(self, *options):
        with wave.open(str(self.render("out.wav", *options))) as sound:
            self.assertEqual(sound.getframerate(), 60 * TICK_SAMPLES)
            return array.array("h", sound.readframes(sound.getnframes()))

    def test_png_at_any_size_and_from_outside(self):
        for size in 240, 333, 2160:
            with Image.open(self.render("OUT.PNG", "--frame", 300, "--size", size)) as picture:
                self.assertEqual(picture.size, (size, size))
                self.assertGreater(picture.getextrema()[0][1], 200)
        self.assertNotEqual(self.render("in.png", "--frame", 300).read_bytes(),
                            self.render("out.png", "--frame", 300, "--outside").read_bytes())
        self.refused("render", "f.agr", "-o", "out.png", "--frame", 400, saying=["0 to 399"])

    def test_a_part_of_the_sound_is_the_same_as_in_the_whole(self):
        part = self.samples("--from", 200, "--to", 260)
        self.assertEqual(part, self.samples()[200 * TICK_SAMPLES:260 * TICK_SAMPLES])
        self.assertGreater(max(part), 1000)

    def test_mp4_has_the_frames_and_the_sound_in_step(self):
        span = ("--from", 360, "--to", 390)
        video = self.render("-a 'b' \"$(c)\" вид:%d.mp4", *span, "--size", 241)
        picture, sound = json.loads(ffmpeg("ffprobe", "-count_frames", "-show_streams", "-of",
                                           "json", f"file:{video}"))["streams"]
        self.assertEqual((picture["nb_read_frames"], picture["r_frame_rate"]), ("30", "60/1"))
        for stream in picture, sound:
            self.assertAlmostEqual(float(stream["duration"]), 0.5, delta=0.02)

        frames = ffmpeg("ffmpeg", "-i", f"file:{video}", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
        size = 242 * 242 * 3
        with Image.open(self.render("out.png", "--frame", 375, "--size", 241)) as true:
            errors = [sum(ImageStat.Stat(ImageChops.difference(
                Image.frombytes("RGB", (242, 242), frames[n * size:(n + 1) * size]), true)).rms)
                for n in range(30)]
        self.assertEqual(errors.index(min(errors)), 15)

        heard = array.array("h", ffmpeg("ffmpeg", "-i", f"file:{video}", "-f", "s16le", "-"))
        made = self.samples(*span)
        error = sum((a - b) ** 2 for a, b in zip(heard, made))
        self.assertLess(error, sum(sample ** 2 for sample in made) / 10)

    def test_gif_moves(self):
        with Image.open(self.render("out.gif", "--from", 370, "--size", 240)) as gif:
            self.assertEqual(gif.n_frames, 15)

    def test_a_missing_or_failing_ffmpeg_leaves_the_old_file_and_no_litter(self):
        (self.folder / "old.mp4").write_text("precious")
        self.env["PATH"] = str(self.folder)
        self.refused("render", "f.agr", "-o", "old.mp4", saying=["apt install ffmpeg"])
        (self.folder / "ffmpeg").write_text("#!/bin/sh\necho no codec >&2\nexit 1\n")
        (self.folder / "ffmpeg").chmod(0o755)
        self.refused("render", "f.agr", "-o", "old.mp4", saying=["old.mp4", "no codec"])
        self.assertEqual((self.folder / "old.mp4").read_text(), "precious")
        self.assertEqual(set(os.listdir(self.folder)), {"f.agr", "old.mp4", "ffmpeg"})


unittest.main()
