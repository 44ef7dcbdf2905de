//! Everything that the page can ask for. `npm run bindings` generates ui/src/bindings.ts from this list.

mod assembly;
mod assets;
mod boxes;
mod dashboard;
mod dialogs;
mod exchange;
mod game;
mod glossary;
mod glyphs;
mod lines;
mod players;
pub mod projects;
mod updates;
mod workbench;

use tauri_specta::{Builder, ErrorHandlingMode, collect_commands};

use crate::error::Failure;

pub fn all<R: tauri::Runtime>() -> Builder<R> {
    let commands = collect_commands![
        assembly::dialog_fix,
        assembly::set_dialog_fix,
        assembly::literal_page,
        assets::scan_state,
        assets::scan,
        assets::pictures,
        assets::draw_picture,
        assets::export_picture,
        assets::replace_picture,
        assets::revert_picture,
        assets::embedded_fonts,
        assets::draw_embedded_font,
        assets::try_font,
        assets::replace_font,
        assets::revert_font,
        assets::export_font,
        boxes::fit_summary,
        boxes::box_page,
        boxes::plan_autofit,
        boxes::set_autofit,
        boxes::set_box_side,
        boxes::release_box,
        boxes::fit_line,
        boxes::bubble,
        boxes::bubble_picture,
        dashboard::figures,
        dashboard::write_report,
        dialogs::pick_path::<tauri::Wry>,
        exchange::exchange_options,
        exchange::count_lines,
        exchange::export_file,
        exchange::preview_import,
        exchange::apply_import,
        exchange::compare_texts,
        game::pack,
        game::restore,
        game::launch,
        game::installed,
        game::cancel_task,
        game::answer,
        glossary::glossary,
        glossary::save_term,
        glossary::remove_term,
        glossary::project_language,
        glossary::set_language,
        glossary::spelling,
        glossary::installed_dictionaries,
        glossary::set_dictionary,
        glossary::add_words,
        glossary::remove_word,
        glossary::corrections,
        glossary::memory_sources,
        glossary::set_lender,
        glyphs::font_workshop,
        glyphs::glyph_sheet,
        glyphs::draw_specimen,
        glyphs::glyph_cells,
        glyphs::atlas_tile,
        glyphs::export_atlas,
        glyphs::donor_names,
        glyphs::needed_glyphs,
        glyphs::plan_glyphs,
        glyphs::add_glyphs,
        glyphs::remove_glyphs,
        glyphs::reset_glyphs,
        glyphs::set_glyph_metrics,
        glyphs::set_respacing,
        glyphs::set_font_fit,
        glyphs::set_fit_donor,
        lines::find_lines,
        lines::list_lines,
        lines::rows,
        lines::row,
        lines::line_ids,
        lines::marks,
        lines::completion,
        lines::inspect,
        lines::save_text,
        lines::keep_empty,
        lines::set_state,
        lines::set_bookmark,
        lines::set_linked,
        lines::neighbours,
        lines::undo,
        lines::redo,
        projects::first_project,
        players::first_patch,
        players::is_patch,
        players::release,
        players::read_patch,
        players::preview_patch,
        players::install_patch,
        players::uninstall,
        projects::open_project,
        projects::open_sample,
        projects::create_project,
        projects::close_project,
        projects::catch_up,
        projects::identify_folder,
        projects::steam_games,
        projects::recent_projects,
        projects::project_summary,
        projects::forget_project,
        projects::author,
        projects::set_author,
        workbench::suggestions,
        workbench::concordance,
        workbench::balanced,
        workbench::history,
        workbench::revert_line,
        workbench::comments,
        workbench::add_comment,
        workbench::resolve_comment,
        workbench::remove_comment,
        workbench::send_back,
        workbench::preview_bulk,
        workbench::apply_bulk,
        workbench::reopen_problem,
        updates::game_folder,
        updates::preview_update,
        updates::update,
        updates::recover_project,
    ];
    Builder::new()
        .error_handling(ErrorHandlingMode::Throw)
        .disable_serde_phases()
        .typ::<Failure>()
        .typ::<glyphs::SpecimenMarks>()
        .typ::<lines::Screenful>()
        .commands(commands)
}
