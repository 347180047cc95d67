package io.tandian.common.visit;

import java.util.List;

/** What was written on some {@link Days}. */
public record WritingCounts(List<DayCount> posts, List<DayCount> comments, List<DayCount> likes) {}
