@chcp 65001 >nul <nul & rem Dolduk writes UTF-8, which a console shows only under this code page.
