package io.tandian.stats.visit;

import com.baomidou.mybatisplus.annotation.TableName;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

@TableName("visit_day")
final class VisitRow {

    String scope;
    LocalDate day;
    long pv;
    byte @Nullable [] sketch;
    long sketchVersion;

    ScopeDay key() {
        return new ScopeDay(scope, day);
    }
}
