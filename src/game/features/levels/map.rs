use crate::game::ui::screen;

screen!(pub(crate) LEVEL_MAP);
