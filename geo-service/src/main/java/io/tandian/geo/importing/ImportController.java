package io.tandian.geo.importing;

import cn.hutool.core.util.StrUtil;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.geo.City;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.GeoSettings;
import io.tandian.platform.load.Concurrency;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class ImportController {

    private final ShopImporter importer;
    private final ShopExporter exporter;
    private final GeoSettings settings;

    ImportController(ShopImporter importer, ShopExporter exporter, GeoSettings settings) {
        this.importer = importer;
        this.exporter = exporter;
        this.settings = settings;
    }

    @Operation(
            summary = "Import shops from a CSV, Excel or GeoJSON file",
            description = "For admins, and safe to repeat. typeId covers rows that name no known type.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content = @Content(schema = @Schema(format = "binary"))))
    @PostMapping(
            path = "/shop/import",
            consumes = {
                "text/csv",
                "application/geo+json",
                "text/tab-separated-values",
                "text/plain",
                "application/json",
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                // Also what a browser on Windows calls a CSV file.
                "application/vnd.ms-excel"
            })
    Result<ImportReport> importShops(
            @AdminOnly Caller caller,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum,
            @Parameter(description = "For rows that name no city") @RequestParam(required = false) @Nullable
                    String city,
            @Parameter(description = "Which heading, or column letter, holds a field: name:店铺,x:E")
                    @RequestParam(required = false)
                    @Nullable
                    String columns,
            @Parameter(description = "Store nothing, and add a preview") @RequestParam(defaultValue = "false")
                    boolean dryRun,
            HttpServletRequest request)
            throws IOException {
        Require.optionalText("city", city, City.MAX_LENGTH);
        Conversion conversion = settings.conversionFor(datum);
        var options = new ShopImporter.Options(
                MediaType.parseMediaType(request.getContentType()),
                Headings.parse(columns),
                new RowInterpreter.Defaults(
                        Require.optionalId("typeId", typeId), StrUtil.trimToNull(city), conversion.client()),
                conversion,
                dryRun,
                request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        return Result.ok(importer.importFrom(request.getInputStream(), options));
    }

    @Operation(
            summary = "Export every shop as CSV",
            description = "For admins. Importing the file here updates these shops.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
    @GetMapping("/shop/export")
    @Concurrency(2)
    void exportShops(
            @AdminOnly Caller caller,
            @RequestParam(required = false) @Nullable String datum,
            HttpServletResponse response)
            throws IOException {
        Conversion conversion = settings.conversionFor(datum);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=shops.csv");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        exporter.writeTo(response.getOutputStream(), conversion);
    }
}
