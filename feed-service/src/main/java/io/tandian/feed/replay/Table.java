package io.tandian.feed.replay;

import cn.hutool.core.exceptions.ExceptionUtil;
import cn.hutool.core.io.IORuntimeException;
import cn.hutool.core.io.IoUtil;
import cn.hutool.core.util.StrUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file of whole numbers. Its header is the first row that has the required columns, and rows count as in a spreadsheet. */
record Table(Path file, List<String> required) {

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE = Pattern.compile("(?m)^.*$");
    private static final int MAX_HEADER_ROW = 100;
    private static final int MAX_ROWS = 2_000_000;
    private static final long MAX_MEGABYTES = 200;

    /** A decimal comma has at most two zeros after it, since 1,000 may be a thousand. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d{1,16})(\\.0*|,00?)?");

    /** One row below the header. */
    record Line(Path file, long number, List<String> header, List<String> cells) {

        long number(String column) {
            String cell = cell(column);
            Matcher whole = WHOLE_NUMBER.matcher(cell);
            if (whole.matches()) {
                return Long.parseLong(whole.group(1));
            }
            if (cell.matches("(?i)\\d[.,]?\\d*e\\+?\\d+")) {
                throw fault("%s is %s, so a spreadsheet has cut its digits off. Format the column as a number"
                        .formatted(column, cell));
            }
            throw fault(
                    cell.isEmpty()
                            ? column + " is empty"
                            : "%s must be a whole number, and is '%s'".formatted(column, StrUtil.maxLength(cell, 40)));
        }

        /** Empty if the row or the file lacks the column. */
        String cell(String column) {
            int place = header.indexOf(column);
            return place < 0 || place >= cells.size() ? "" : cells.get(place);
        }

        ReplayException fault(String what) {
            return new ReplayException("%s, row %d: %s.".formatted(file, number, what));
        }
    }

    /** @param start where its line begins in the text */
    private record Header(char separator, int start, long row, List<String> names) {}

    <T> List<T> read(Function<Line, T> interpreter) {
        String text = text();
        Header header = SEPARATORS.stream()
                .flatMap(separator -> findHeader(text, separator).stream())
                .findFirst()
                .orElseThrow(() -> new ReplayException("%s: none of its first %d rows is a header with the columns %s."
                        .formatted(file, MAX_HEADER_ROW, String.join(", ", required))));
        List<T> values = new ArrayList<>();
        try (CSVParser rows = CSVParser.parse(text.substring(header.start()), format(header.separator()))) {
            for (CSVRecord row : rows) {
                Line line = new Line(file, header.row() - 1 + row.getRecordNumber(), header.names(), row.toList());
                if (line.number() == header.row() || row.stream().allMatch(StrUtil::isBlank)) {
                    continue;
                }
                if (values.size() == MAX_ROWS) {
                    throw line.fault("a file may have at most %,d rows".formatted(MAX_ROWS));
                }
                if (row.stream().skip(header.names().size()).anyMatch(StrUtil::isNotBlank)) {
                    throw line.fault("it has more cells than the header");
                }
                values.add(interpreter.apply(line));
            }
        } catch (IOException | UncheckedIOException e) {
            throw new ReplayException(
                    "%s is not valid CSV: %s"
                            .formatted(file, ExceptionUtil.getRootCause(e).getMessage()),
                    e);
        }
        return values;
    }

    /** Each line is parsed alone, since a title's quotes need not pair up. */
    private Optional<Header> findHeader(String text, char separator) {
        Matcher line = LINE.matcher(text);
        for (int row = 1; row <= MAX_HEADER_ROW && line.find(); row++) {
            List<String> names = cellsOf(line.group().toLowerCase(Locale.ROOT), separator);
            if (names.containsAll(required)) {
                if (required.stream().anyMatch(name -> Collections.frequency(names, name) > 1)) {
                    throw new ReplayException("%s, row %d: the header names a column twice.".formatted(file, row));
                }
                return Optional.of(new Header(separator, line.start(), row, names));
            }
        }
        return Optional.empty();
    }

    /** None if the line is not valid CSV. */
    private static List<String> cellsOf(String line, char separator) {
        try (CSVParser rows = CSVParser.parse(line, format(separator))) {
            return rows.stream().flatMap(CSVRecord::stream).toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Only digits and the header matter, so a title in another encoding does no harm. */
    private String text() {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new ReplayException("%s is larger than %d MB.".formatted(file, MAX_MEGABYTES));
            }
            return IoUtil.read(IoUtil.getBomReader(Files.newInputStream(file)));
        } catch (NoSuchFileException e) {
            throw new ReplayException(file + " does not exist.", e);
        } catch (IOException | IORuntimeException e) {
            throw new ReplayException("%s cannot be read: %s".formatted(file, e.getMessage()), e);
        }
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .setTrailingData(true)
                .get();
    }
}
