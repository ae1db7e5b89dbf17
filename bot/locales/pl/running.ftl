cli-run = Migruje bazę danych i uruchamia bota. Wymaga DISCORD_TOKEN.
error-no-token =
    Brak ustawienia DISCORD_TOKEN.
    Utwórz aplikację na https://discord.com/developers/applications, otwórz stronę Bot, naciśnij Reset Token
    i zapisz token w zmiennej środowiskowej lub pliku .env: DISCORD_TOKEN=...
    Bota bez tokenu zobaczysz poleceniem: kronikarz demo
error-wrong-token = Discord odrzucił DISCORD_TOKEN. Naciśnij Reset Token na stronie Bot aplikacji i użyj nowego.
error-intent-missing = Discord odmówił dostępu do treści wiadomości. Włącz Message Content Intent na stronie Bot aplikacji albo ustaw MESSAGE_CONTENT=false.
error-setting-invalid = Ustawienie { $name } ma niedozwoloną wartość. Zajrzyj do .env.example.
error-database-url = Adres bazy danych musi mieć postać sqlite:///data/kronikarz.db albo postgresql://user:password@host/name.
