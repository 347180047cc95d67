package io.tandian.deploy.local;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** Draws a dish from above. It uses no text, because a server may have no fonts. */
final class DemoPicture {
    enum Dish {
        NOODLES,
        COFFEE,
        CONGEE,
        BUNS,
        GREENS,
        HOTPOT,
        CAKES
    }

    private static final int WIDTH = 800;
    private static final int HEIGHT = 600;
    private static final int[] CLOTHS = {0xE9B872, 0x7FB7A4, 0xE58F7B, 0x6F8FB3, 0xF0D9B5, 0x9C7A62, 0xB7A6CF};
    private static final int WHITE = 0xFFFDF7;
    private static final int GREEN = 0x5B9A3C;
    private static final int RED = 0xD23B22;

    static {
        System.setProperty("java.awt.headless", "true");
    }

    private final Graphics2D pen;
    private final Random random;

    private DemoPicture(Graphics2D pen, int seed) {
        this.pen = pen;
        this.random = new Random(seed);
    }

    /** The seed picks the tablecloth and where things lie. */
    static byte[] jpeg(Dish dish, int seed) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        var picture = new DemoPicture(image.createGraphics(), seed);
        picture.layTable(CLOTHS[Math.floorMod(seed, CLOTHS.length)]);
        picture.serve(dish);
        picture.pen.dispose();
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "jpeg", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void layTable(int cloth) {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(cloth));
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.translate(WIDTH / 2, HEIGHT / 2);
        pen.rotate(random.nextDouble(-0.7, 0.7));
        pen.setColor(new Color(255, 255, 255, 36));
        int gap = random.nextInt(70, 130);
        for (int at = -WIDTH; at < WIDTH; at += gap) {
            pen.fillRect(at, -WIDTH, gap / 3, 2 * WIDTH);
            pen.fillRect(-WIDTH, at, 2 * WIDTH, gap / 3);
        }
    }

    private void serve(Dish dish) {
        switch (dish) {
            case NOODLES -> {
                bowl(WHITE, 0xC98A3D);
                strands(90, 105, 9, 0xF7DE9B, 0xEDC873);
                around(3, 115, () -> disc(0, 0, 20, GREEN));
                disc(65, -55, 52, WHITE);
                disc(68, -52, 26, 0xF7A81B);
                scatter(34, 160, 6, GREEN);
                chopsticks();
            }
            case COFFEE -> {
                bowl(WHITE, 0xEFE7DA);
                line(120, 0, 205, 0, 44, WHITE);
                disc(0, 0, 158, WHITE);
                disc(0, 0, 138, 0x8A4F26);
                for (int leaf = 0; leaf < 4; leaf++) {
                    disc(0, 28 - leaf * 32, 88 - leaf * 18, 0xB97A45);
                    disc(0, 28 - leaf * 32, 76 - leaf * 18, 0xFBEEDA);
                }
                line(0, -90, 0, 112, 6, 0xB97A45);
            }
            case CONGEE -> {
                bowl(0x4A3A33, 0xF6EBD3);
                scatter(200, 180, 5, WHITE);
                strands(8, 125, 24, 0xF28757, 0xF5A078);
                scatter(36, 150, 6, GREEN);
            }
            case BUNS -> {
                bowl(0xC99A57, 0xA87638);
                bun();
                around(6, 128, this::bun);
                scatter(40, 160, 4, GREEN);
                chopsticks();
            }
            case GREENS -> {
                bowl(WHITE, 0xF1E9D6);
                strands(60, 105, 22, GREEN, 0x8CC05A);
                scatter(14, 135, 15, 0x9A5B34);
                scatter(18, 145, 8, RED);
                chopsticks();
            }
            case HOTPOT -> {
                line(-270, 0, 270, 0, 60, 0x8F5526);
                bowl(0xC27C3A, 0xB72A16);
                scatter(60, 175, 10, 0xE8672A);
                around(5, 135, () -> tile(50, 0xFBF1D8));
                strands(12, 130, 11, 0x7D160B, GREEN);
                disc(0, 0, 62, 0xC27C3A);
                disc(0, 0, 42, 0x3B2A22);
            }
            case CAKES -> {
                bowl(0x3E6B73, 0x56878E);
                around(5, 118, () -> {
                    tile(104, WHITE);
                    tile(84, random.nextBoolean() ? 0xF8D98A : 0xF6BDBD);
                    scatter(14, 30, 4, 0xDF8A12);
                });
            }
        }
    }

    private void bowl(int rim, int inside) {
        pen.setColor(new Color(0, 0, 0, 45));
        pen.fill(new Ellipse2D.Double(-222, -216, 468, 468));
        disc(0, 0, 232, rim);
        disc(0, 0, 200, inside);
    }

    private void bun() {
        disc(0, 0, 62, 0xE2A84F);
        disc(0, -2, 56, 0xFCF3DF);
        around(8, 0, () -> line(8, 0, 30, 12, 3, 0xE3CFA6));
        scatter(9, 36, 2, 0x33261E);
    }

    private void chopsticks() {
        line(252, -230, 262, 230, 11, 0x5A3620);
        line(284, -230, 280, 230, 11, 0x5A3620);
    }

    private void around(int count, int distance, Runnable draw) {
        var centre = pen.getTransform();
        for (int index = 0; index < count; index++) {
            pen.rotate(2 * Math.PI * index / count);
            pen.translate(distance, 0);
            draw.run();
            pen.setTransform(centre);
        }
    }

    private void strands(int count, int reach, int width, int colour, int otherColour) {
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        around(count, 0, () -> {
            double radius = 70 - 1.7 * width;
            double distance = reach * Math.sqrt(random.nextDouble());
            pen.setColor(new Color(random.nextBoolean() ? colour : otherColour));
            pen.draw(new Arc2D.Double(
                    distance - radius, -radius, 2 * radius, 2 * radius, random.nextInt(360), 160, Arc2D.OPEN));
        });
    }

    private void scatter(int count, int reach, int radius, int colour) {
        around(count, 0, () -> disc(reach * Math.sqrt(random.nextDouble()), 0, radius, colour));
    }

    private void disc(double x, double y, double radius, int colour) {
        pen.setColor(new Color(colour));
        pen.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    private void tile(double side, int colour) {
        pen.setColor(new Color(colour));
        pen.fill(new RoundRectangle2D.Double(-side / 2, -side / 2, side, side, side / 3, side / 3));
    }

    private void line(int fromX, int fromY, int toX, int toY, int width, int colour) {
        pen.setColor(new Color(colour));
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(new Line2D.Double(fromX, fromY, toX, toY));
    }
}
